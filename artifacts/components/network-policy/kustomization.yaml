# Lets the server's pods receive on their one port, and reach only DNS and kube-apiserver's usual ports.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
- networkpolicy.yaml
replacements:
- source: {kind: Service, name: syncstate, fieldPath: metadata.namespace}
  targets:
  - select: {kind: NetworkPolicy}
    fieldPaths: [metadata.namespace]
    options: {create: true}
