# Generated from the catalog by `make generate`. DO NOT EDIT.
# Flagger.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-flagger
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [flagger.app], resources: [canaries], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: canaries.flagger.app
spec:
  resource: {group: flagger.app, kind: Canary}
  state: {type: auto}
