# Generated from the catalog by `make generate`. DO NOT EDIT.
# Config Sync.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-config-sync
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [configsync.gke.io], resources: [reposyncs, rootsyncs], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: reposyncs.configsync.gke.io
spec:
  resource: {group: configsync.gke.io, kind: RepoSync}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: rootsyncs.configsync.gke.io
spec:
  resource: {group: configsync.gke.io, kind: RootSync}
  state: {type: auto}
