title: Velero
entries:
- group: velero.io
  kinds: [Backup, Restore]
  proof: State
  rules:
    failed:
    - {field: status.phase, values: [Failed], final: true, proves: Ended}
    - {field: status.phase, values: [FailedValidation], final: true, proves: Ended, detail: "{status.validationErrors}"}
    - {field: status.phase, values: [PartiallyFailed], final: true, proves: Ended, detail: &errors "{status.phase}, with {status.errors|0} errors."}
    # These two are still at work, and can no longer end as Completed.
    - {field: status.phase, values: [WaitingForPluginOperationsPartiallyFailed, FinalizingPartiallyFailed], detail: *errors}
    synced:
    - {field: status.phase, values: [Completed], proves: Ended}
    detail: "{status.failureReason|status.phase}"
- group: velero.io
  kinds: [Schedule]
  proof: State
  rules:
    suspended:
    - {field: spec.paused}
    failed:
    - {field: status.phase, values: [FailedValidation], detail: "{status.validationErrors}"}
    synced:
    - {field: status.phase, values: [Enabled]}
- group: velero.io
  kinds: [BackupStorageLocation]
  proof: State
  notes:
  - After an edit it is Unknown until the next validation, which by default comes within a minute.
  rules:
    failed:
    - {field: status.phase, values: [Unavailable]}
    synced:
    - {field: status.phase, values: [Available]}
    detail: "{status.message|status.phase}"
- group: velero.io
  kinds: [BackupRepository]
  proof: State
  rules:
    failed:
    # A change of its location makes it NotReady too, until it has connected again.
    - {field: status.phase, values: [NotReady], and: [{field: status.message, except: ["re-establish on BSL*"], ifPresent: true}]}
    synced:
    - {field: status.phase, values: [Ready]}
    detail: "{status.message|status.phase}"
- group: velero.io
  kinds: [DataUpload, DataDownload, PodVolumeBackup, PodVolumeRestore]
  proof: State
  rules:
    failed:
    - {field: status.phase, values: [Failed, Canceled], final: true, proves: Ended}
    synced:
    - {field: status.phase, values: [Completed], proves: Ended}
    detail: "{status.message|status.phase}"
- group: velero.io
  kinds: [DeleteBackupRequest]
  proof: State
  rules:
    failed:
    - {field: status.errors, present: true, detail: "{status.errors}"}
    synced: &processed
    - {field: status.phase, values: [Processed], proves: Ended}
- group: velero.io
  kinds: [DownloadRequest, ServerStatusRequest]
  proof: State
  rules:
    synced: *processed
- group: velero.io
  kinds: [VolumeSnapshotLocation]
  proof: Existence
