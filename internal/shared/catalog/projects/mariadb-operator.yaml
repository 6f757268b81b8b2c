title: MariaDB operator
entries:
- group: k8s.mariadb.com
  kinds: [MariaDB, MaxScale]
  proof: State
  rules:
    generation: {from: None}
    suspended:
    - {condition: Ready, status: "False", reasons: [Suspended, Cordoned], or: [{field: spec.suspend}]}
    failed:
    - {condition: Ready, status: "False", reasons: [Failed, "*Error"]}
    synced:
    # Ready is True while an update waits to be rolled out, and for a moment after the first Job.
    - {condition: Ready, except: [PendingUpdate, Initializing]}
    - {condition: Updated, ifPresent: true}
- group: k8s.mariadb.com
  kinds: [Database, User, Grant, Connection, ExternalMariaDB]
  proof: State
  rules:
    generation: {from: None}
    failed:
    # Waiting for another object has the reason Failed too, and only the message tells it from a failure.
    - &failed
      some: status.conditions
      field: reason
      values: [Failed, ConnectionFailed]
      and:
      - {field: message, values: ["* not ready", "* not healthy", "* not complete", "* pending binlog replay"], not: true}
      detail: "{message}"
    # This is how a Connection reports a failed health check.
    - {condition: Ready, status: "False", reasons: [Healthy]}
    synced:
    - {condition: Ready}
- group: k8s.mariadb.com
  kinds: [Backup, Restore, SqlJob]
  proof: State
  notes: ["One with a schedule is synced once its CronJob exists, unless its latest run failed after an earlier success."]
  rules:
    generation: {from: None}
    suspended: &suspended
    - {condition: Complete, status: "False", reasons: [JobSuspended, SnapshotSuspended]}
    failed:
    - {condition: Complete, reasons: [JobFailed], final: true, proves: Ended}
    - *failed
    # A CronJob that failed has the same reason as one that is scheduled.
    - some: status.conditions
      field: reason
      values: [CronJobScheduled, CronJobFailed]
      and: [{field: message, values: [Failed]}]
      detail: The latest scheduled run failed.
    synced:
    - condition: Complete
      reasons: [JobComplete]
      proves: Ended
      or: [{condition: Complete}, {condition: Complete, status: "False", reasons: [CronJobScheduled, CronJobRunning]}]
- group: k8s.mariadb.com
  kinds: [PhysicalBackup]
  proof: State
  rules:
    generation: {from: None}
    suspended: *suspended
    failed:
    # The next scheduled backup may succeed, so this is not final.
    - {condition: Complete, status: "*", reasons: [JobFailed, SnapshotFailed]}
    - *failed
    synced:
    - {condition: Complete}
- group: k8s.mariadb.com
  kinds: [PointInTimeRecovery]
  proof: Existence
