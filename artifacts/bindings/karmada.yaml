# Generated from the catalog by `make generate`. DO NOT EDIT.
# Karmada.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-karmada
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [cluster.karmada.io], resources: [clusters], verbs: [get, list, watch]}
- {apiGroups: [work.karmada.io], resources: [clusterresourcebindings, resourcebindings, works], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clusterresourcebindings.work.karmada.io
spec:
  resource: {group: work.karmada.io, kind: ClusterResourceBinding}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: resourcebindings.work.karmada.io
spec:
  resource: {group: work.karmada.io, kind: ResourceBinding}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: works.work.karmada.io
spec:
  resource: {group: work.karmada.io, kind: Work}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clusters.cluster.karmada.io
spec:
  resource: {group: cluster.karmada.io, kind: Cluster}
  state: {type: auto}
