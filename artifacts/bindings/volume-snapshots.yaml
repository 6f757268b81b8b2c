# Generated from the catalog by `make generate`. DO NOT EDIT.
# Volume snapshots.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-volume-snapshots
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [groupsnapshot.storage.k8s.io], resources: [volumegroupsnapshots, volumegroupsnapshotcontents], verbs: [get, list, watch]}
- {apiGroups: [snapshot.storage.k8s.io], resources: [volumesnapshots, volumesnapshotcontents], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: volumesnapshots.snapshot.storage.k8s.io
spec:
  resource: {group: snapshot.storage.k8s.io, kind: VolumeSnapshot}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: volumesnapshotcontents.snapshot.storage.k8s.io
spec:
  resource: {group: snapshot.storage.k8s.io, kind: VolumeSnapshotContent}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: volumegroupsnapshots.groupsnapshot.storage.k8s.io
spec:
  resource: {group: groupsnapshot.storage.k8s.io, kind: VolumeGroupSnapshot}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: volumegroupsnapshotcontents.groupsnapshot.storage.k8s.io
spec:
  resource: {group: groupsnapshot.storage.k8s.io, kind: VolumeGroupSnapshotContent}
  state: {type: auto}
