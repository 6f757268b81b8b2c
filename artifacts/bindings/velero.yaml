# Generated from the catalog by `make generate`. DO NOT EDIT.
# Velero.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-velero
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [velero.io], resources: [backups, restores, schedules, backupstoragelocations, backuprepositories, datauploads, datadownloads, podvolumebackups, podvolumerestores, deletebackuprequests, downloadrequests, serverstatusrequests], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: backups.velero.io
spec:
  resource: {group: velero.io, kind: Backup}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: restores.velero.io
spec:
  resource: {group: velero.io, kind: Restore}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: schedules.velero.io
spec:
  resource: {group: velero.io, kind: Schedule}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: backupstoragelocations.velero.io
spec:
  resource: {group: velero.io, kind: BackupStorageLocation}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: backuprepositories.velero.io
spec:
  resource: {group: velero.io, kind: BackupRepository}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: datauploads.velero.io
spec:
  resource: {group: velero.io, kind: DataUpload}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: datadownloads.velero.io
spec:
  resource: {group: velero.io, kind: DataDownload}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: podvolumebackups.velero.io
spec:
  resource: {group: velero.io, kind: PodVolumeBackup}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: podvolumerestores.velero.io
spec:
  resource: {group: velero.io, kind: PodVolumeRestore}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: deletebackuprequests.velero.io
spec:
  resource: {group: velero.io, kind: DeleteBackupRequest}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: downloadrequests.velero.io
spec:
  resource: {group: velero.io, kind: DownloadRequest}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: serverstatusrequests.velero.io
spec:
  resource: {group: velero.io, kind: ServerStatusRequest}
  state: {type: auto}
