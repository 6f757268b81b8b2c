# Binds Kubernetes' own workloads, lets the server read them, and lets holders of the view role see their sync states.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
- rbac.yaml
patches:
- target: {kind: Deployment, name: syncstate}
  patch: |-
    - {op: add, path: /spec/template/spec/containers/0/args/-, value: --catalog=kubernetes}
