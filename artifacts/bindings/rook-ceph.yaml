# Generated from the catalog by `make generate`. DO NOT EDIT.
# Rook Ceph.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-rook-ceph
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [ceph.rook.io], resources: [cephclusters, cephblockpools, cephbucketnotifications, cephbuckettopics, cephclients, cephfilesystems, cephfilesystemmirrors, cephfilesystemsubvolumegroups, cephnfses, cephnvmeofgateways, cephobjectrealms, cephobjectstores, cephobjectstoreaccounts, cephobjectzones, cephobjectzonegroups, cephrbdmirrors, cephobjectstoreusers, cephblockpoolradosnamespaces], verbs: [get, list, watch]}
- {apiGroups: [objectbucket.io], resources: [objectbucketclaims], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: cephclusters.ceph.rook.io
spec:
  resource: {group: ceph.rook.io, kind: CephCluster}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: cephblockpools.ceph.rook.io
spec:
  resource: {group: ceph.rook.io, kind: CephBlockPool}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: cephbucketnotifications.ceph.rook.io
spec:
  resource: {group: ceph.rook.io, kind: CephBucketNotification}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: cephbuckettopics.ceph.rook.io
spec:
  resource: {group: ceph.rook.io, kind: CephBucketTopic}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: cephclients.ceph.rook.io
spec:
  resource: {group: ceph.rook.io, kind: CephClient}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: cephfilesystems.ceph.rook.io
spec:
  resource: {group: ceph.rook.io, kind: CephFilesystem}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: cephfilesystemmirrors.ceph.rook.io
spec:
  resource: {group: ceph.rook.io, kind: CephFilesystemMirror}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: cephfilesystemsubvolumegroups.ceph.rook.io
spec:
  resource: {group: ceph.rook.io, kind: CephFilesystemSubVolumeGroup}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: cephnfses.ceph.rook.io
spec:
  resource: {group: ceph.rook.io, kind: CephNFS}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: cephnvmeofgateways.ceph.rook.io
spec:
  resource: {group: ceph.rook.io, kind: CephNVMeOFGateway}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: cephobjectrealms.ceph.rook.io
spec:
  resource: {group: ceph.rook.io, kind: CephObjectRealm}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: cephobjectstores.ceph.rook.io
spec:
  resource: {group: ceph.rook.io, kind: CephObjectStore}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: cephobjectstoreaccounts.ceph.rook.io
spec:
  resource: {group: ceph.rook.io, kind: CephObjectStoreAccount}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: cephobjectzones.ceph.rook.io
spec:
  resource: {group: ceph.rook.io, kind: CephObjectZone}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: cephobjectzonegroups.ceph.rook.io
spec:
  resource: {group: ceph.rook.io, kind: CephObjectZoneGroup}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: cephrbdmirrors.ceph.rook.io
spec:
  resource: {group: ceph.rook.io, kind: CephRBDMirror}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: cephobjectstoreusers.ceph.rook.io
spec:
  resource: {group: ceph.rook.io, kind: CephObjectStoreUser}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: cephblockpoolradosnamespaces.ceph.rook.io
spec:
  resource: {group: ceph.rook.io, kind: CephBlockPoolRadosNamespace}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: objectbucketclaims.objectbucket.io
spec:
  resource: {group: objectbucket.io, kind: ObjectBucketClaim}
  state: {type: auto}
