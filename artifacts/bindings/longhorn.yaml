# Generated from the catalog by `make generate`. DO NOT EDIT.
# Longhorn.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-longhorn
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [longhorn.io], resources: [volumes, nodes, backuptargets, engineimages, backups, systembackups, snapshots], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: volumes.longhorn.io
spec:
  resource: {group: longhorn.io, kind: Volume}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: nodes.longhorn.io
spec:
  resource: {group: longhorn.io, kind: Node}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: backuptargets.longhorn.io
spec:
  resource: {group: longhorn.io, kind: BackupTarget}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: engineimages.longhorn.io
spec:
  resource: {group: longhorn.io, kind: EngineImage}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: backups.longhorn.io
spec:
  resource: {group: longhorn.io, kind: Backup}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: systembackups.longhorn.io
spec:
  resource: {group: longhorn.io, kind: SystemBackup}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: snapshots.longhorn.io
spec:
  resource: {group: longhorn.io, kind: Snapshot}
  state: {type: auto}
