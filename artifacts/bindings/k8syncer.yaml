# Generated from the catalog by `make generate`. DO NOT EDIT.
# k8syncer.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-k8syncer
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [k8syncer.gardener.cloud], resources: [dummies], verbs: [get, list, watch]}
- {apiGroups: [k8syncer.gardener.cloud], resources: [dummies/status], verbs: [patch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: dummies.k8syncer.gardener.cloud
spec:
  resource: {group: k8syncer.gardener.cloud, kind: Dummy}
  state:
    statusConfig:
      detailPath: syncStatus.detail
      generationPath: syncStatus.lastSyncedGeneration
      phasePath: syncStatus.phase
    type: status
    verbosity: detail
