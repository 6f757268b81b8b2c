# A ServiceMonitor and alerts for the Prometheus Operator, and a dashboard for Grafana's sidecar.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
- monitor.yaml
- alerts.yaml
configMapGenerator:
- name: syncstate-dashboard
  files: [syncstate.json=dashboard.json]
  options:
    disableNameSuffixHash: true
    labels: {grafana_dashboard: "1"}
replacements:
- source: {kind: Service, name: syncstate, fieldPath: metadata.namespace}
  targets:
  - select: {group: monitoring.coreos.com}
    fieldPaths: [metadata.namespace]
    options: {create: true}
  - select: {name: syncstate-dashboard}
    fieldPaths: [metadata.namespace]
    options: {create: true}
  - select: {name: syncstate-metrics}
    reject: [{kind: ClusterRoleBinding}]
    fieldPaths: [metadata.namespace]
    options: {create: true}
  - select: {kind: ClusterRoleBinding, name: syncstate-metrics}
    fieldPaths: [subjects.0.namespace]
    options: {create: true}
- source: {kind: Service, name: syncstate, fieldPath: "metadata.annotations.[syncstate.dev/ca-secret]"}
  targets:
  - select: {kind: ServiceMonitor, name: syncstate}
    fieldPaths: [spec.endpoints.0.tlsConfig.ca.secret.name]
