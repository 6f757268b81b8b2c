# Generated from the catalog by `make generate`. DO NOT EDIT.
# Gloo Edge.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-gloo-edge
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [gloo.solo.io], resources: [settings], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: settings.gloo.solo.io
spec:
  resource: {group: gloo.solo.io, kind: Settings}
  state: {type: auto}
