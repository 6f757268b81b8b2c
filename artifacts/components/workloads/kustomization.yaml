# Binds Kubernetes' own workloads, lets the server read them, and lets holders of the view role see their sync states.
# The bindings are a config file, because kubectl cannot create a CRD and objects of its kind in one pass.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
- rbac.yaml
configMapGenerator:
- name: syncstate-catalog
  files: [catalog.yaml]
  options:
    labels: {app.kubernetes.io/name: syncstate}
patches:
- target: {kind: Deployment, name: syncstate}
  patch: |-
    - {op: add, path: /spec/template/spec/containers/0/args/-, value: --extra-config=/etc/syncstate-catalog/catalog.yaml}
    - op: add
      path: /spec/template/spec/containers/0/volumeMounts/-
      value: {name: catalog, mountPath: /etc/syncstate-catalog, readOnly: true}
    - {op: add, path: /spec/template/spec/volumes/-, value: {name: catalog, configMap: {name: syncstate-catalog}}}
replacements:
- source: {kind: Service, name: syncstate, fieldPath: metadata.namespace}
  targets:
  - select: {kind: ConfigMap, name: syncstate-catalog}
    fieldPaths: [metadata.namespace]
    options: {create: true}
