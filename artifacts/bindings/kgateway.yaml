# Generated from the catalog by `make generate`. DO NOT EDIT.
# kgateway.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-kgateway
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [gateway.kgateway.dev], resources: [backends], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: backends.gateway.kgateway.dev
spec:
  resource: {group: gateway.kgateway.dev, kind: Backend}
  state: {type: auto}
