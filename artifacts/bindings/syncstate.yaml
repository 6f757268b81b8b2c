# Generated from the catalog by `make generate`. DO NOT EDIT.
# syncstate.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-syncstate
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [config.syncstate.dev], resources: [syncstatebindings], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: syncstatebindings.config.syncstate.dev
spec:
  resource: {group: config.syncstate.dev, kind: SyncStateBinding}
  state: {type: auto}
