- name: a backup completes, and each status raises its generation
  apiVersion: velero.io/v1
  kind: Backup
  also: [Restore]
  healthy: true
  steps:
  - {note: created, want: NeverSynced}
  - {note: running, generation: 2, status: {phase: InProgress}, want: Progressing}
  - {note: finalizing, generation: 3, status: {phase: Finalizing}, want: Progressing}
  - {note: done, generation: 4, status: {phase: Completed, warnings: 2}, want: PhaseOnly}
- name: a backup fails in part
  apiVersion: velero.io/v1
  kind: Backup
  also: [Restore]
  steps:
  - {note: finalizing, status: {phase: FinalizingPartiallyFailed, errors: 3}, want: Error, detail: 3 errors}
  - {note: ended, status: {phase: PartiallyFailed, errors: 3}, want: Error, stalled: true}
- name: a restore is invalid
  apiVersion: velero.io/v1
  kind: Restore
  steps:
  - note: invalid
    status: {phase: FailedValidation, validationErrors: [no such backup]}
    want: Error
    stalled: true
    detail: no such backup
- name: a schedule is corrected and paused
  apiVersion: velero.io/v1
  kind: Schedule
  steps:
  - {note: invalid, status: {phase: FailedValidation, validationErrors: [invalid schedule]}, want: Error, detail: invalid schedule}
  - {note: corrected, generation: 4, status: {phase: Enabled}, want: PhaseOnly}
  - {note: paused, generation: 5, spec: {paused: true}, want: Suspended}
- name: a location becomes available
  apiVersion: velero.io/v1
  kind: BackupStorageLocation
  steps:
  - {note: no bucket, status: {phase: Unavailable, message: no such bucket}, want: Error, detail: no such bucket}
  - {note: available, status: {phase: Available}, want: PhaseOnly}
- name: a repository becomes ready
  apiVersion: velero.io/v1
  kind: BackupRepository
  steps:
  - {note: new, status: {phase: New}, want: Progressing}
  - {note: cannot connect, status: {phase: NotReady}, want: Error}
  - {note: ready, status: {phase: Ready}, want: PhaseOnly}
  - {note: its location has changed, status: {phase: NotReady, message: "re-establish on BSL change, create or delete"}, want: Progressing}
- name: a volume is backed up
  apiVersion: velero.io/v1
  kind: PodVolumeBackup
  also: [PodVolumeRestore]
  healthy: true
  steps:
  - {note: running, status: {phase: InProgress}, want: Progressing}
  - {note: done, status: {phase: Completed}, want: PhaseOnly}
- name: an upload is canceled
  apiVersion: velero.io/v2alpha1
  kind: DataUpload
  also: [DataDownload]
  steps:
  - {note: canceling, status: {phase: Canceling}, want: Progressing}
  - {note: canceled, status: {phase: Canceled}, want: Error, stalled: true}
- name: a deletion is processed
  apiVersion: velero.io/v1
  kind: DeleteBackupRequest
  healthy: true
  steps:
  - {note: created, want: NeverSynced}
  - {note: done, status: {phase: Processed}, want: PhaseOnly}
- name: a deletion is processed with an error
  apiVersion: velero.io/v1
  kind: DeleteBackupRequest
  steps:
  - {note: running, status: {phase: InProgress}, want: Progressing}
  - {note: failed, status: {phase: Processed, errors: [the location is read-only]}, want: Error, detail: read-only}
- name: a request is processed
  apiVersion: velero.io/v1
  kind: DownloadRequest
  also: [ServerStatusRequest]
  healthy: true
  steps:
  - {note: new, status: {phase: New}, want: Progressing}
  - {note: done, status: {phase: Processed}, want: PhaseOnly}
