- name: a server starts, is updated, fails and is suspended
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: MariaDB
  also: [MaxScale]
  steps:
  - {note: the first Job is done, status: {conditions: [{type: Ready, status: "True", reason: Initializing}]}, want: Progressing}
  - {note: starting, status: {conditions: [{type: Ready, status: "False", reason: StatefulSetNotReady}]}, want: Progressing}
  - note: running
    status: {conditions: [{type: Ready, status: "True", reason: StatefulSetReady}, {type: Updated, status: "True", reason: Updated}]}
    want: PhaseOnly
  - note: Ready with the old spec
    generation: 2
    status: {conditions: [{type: Ready, status: "True", reason: PendingUpdate}, {type: Updated, status: "False", reason: PendingUpdate}]}
    want: Progressing
  - {note: failed, status: {conditions: [{type: Ready, status: "False", reason: ScaleOutError}]}, want: Error}
  - {note: suspended, status: {conditions: [{type: Ready, status: "False", reason: Suspended}]}, want: Suspended}
- name: a connection waits for its server, and later fails
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: Connection
  also: [Database, User, Grant, ExternalMariaDB]
  steps:
  - {note: waiting, status: {conditions: [{type: Ready, status: "False", reason: Failed, message: MariaDB not ready}]}, want: Progressing}
  - {note: healthy, status: {conditions: [{type: Ready, status: "True", reason: Healthy}]}, want: PhaseOnly}
  - {note: the health check fails, status: {conditions: [{type: Ready, status: "False", reason: Healthy, message: refused}]}, want: Error}
  - note: failed
    status: {conditions: [{type: Ready, status: "False", reason: Failed, message: "Error connecting to MariaDB: access denied"}]}
    want: Error
    detail: access denied
- name: a backup waits for its server and completes
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: Backup
  also: [Restore, SqlJob, PhysicalBackup]
  healthy: true
  steps:
  - note: waiting
    status: {conditions: [{type: Complete, status: "False", reason: Failed, message: MariaDB not ready}]}
    want: Progressing
  - {note: suspended, status: {conditions: [{type: Complete, status: "False", reason: JobSuspended}]}, want: Suspended}
  - {note: running, status: {conditions: [{type: Complete, status: "False", reason: JobRunning}]}, want: Progressing}
  - {note: done, status: {conditions: [{type: Complete, status: "True", reason: JobComplete}]}, want: PhaseOnly}
- name: a failed Job is Complete too
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: Restore
  steps:
  - {note: failed, status: {conditions: [{type: Complete, status: "True", reason: JobFailed}]}, want: Error, stalled: true}
- name: a scheduled backup succeeds and then fails
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: Backup
  steps:
  - note: scheduled
    status: {conditions: [{type: Complete, status: "False", reason: CronJobScheduled, message: Scheduled}]}
    want: PhaseOnly
  - {note: succeeded, status: {conditions: [{type: Complete, status: "True", reason: CronJobSuccess, message: Success}]}, want: PhaseOnly}
  - {note: failed, status: {conditions: [{type: Complete, status: "False", reason: CronJobScheduled, message: Failed}]}, want: Error}
- name: a physical backup fails
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: PhysicalBackup
  steps:
  - {note: by its Job, status: {conditions: [{type: Complete, status: "True", reason: JobFailed}]}, want: Error}
  - {note: by its snapshot, status: {conditions: [{type: Complete, status: "False", reason: SnapshotFailed}]}, want: Error}
