# A ServiceMonitor and alerts for the Prometheus Operator.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
- monitor.yaml
- alerts.yaml
replacements:
- source: {kind: Service, name: syncstate, fieldPath: metadata.namespace}
  targets:
  - select: {group: monitoring.coreos.com}
    fieldPaths: [metadata.namespace]
    options: {create: true}
  - select: {kind: ServiceMonitor}
    fieldPaths: [spec.endpoints.0.tlsConfig.serverName]
    options: {delimiter: ., index: 1}
