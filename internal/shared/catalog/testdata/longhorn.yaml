- name: a volume is attached, rebuilds a replica and is lost
  apiVersion: longhorn.io/v1beta2
  kind: Volume
  steps:
  - {note: creating, status: {state: creating, robustness: unknown}, want: Progressing}
  - note: no room
    status: {state: detached, robustness: unknown, conditions: [{type: Scheduled, status: "False", reason: ReplicaSchedulingFailure}]}
    want: Error
  - {note: detached, status: {state: detached, robustness: unknown}, want: PhaseOnly}
  - {note: rebuilding, status: {state: attached, robustness: degraded}, want: Progressing, detail: degraded}
  - {note: healthy, status: {state: attached, robustness: healthy}, want: PhaseOnly}
  - {note: lost, status: {state: detached, robustness: faulted}, want: Error}
- name: a volume is restored and expanded
  apiVersion: longhorn.io/v1beta2
  kind: Volume
  healthy: true
  steps:
  - {note: restoring, status: {state: attached, robustness: healthy, restoreRequired: true, isStandby: false}, want: Progressing}
  - {note: on standby, status: {state: attached, robustness: healthy, restoreRequired: true, isStandby: true}, want: PhaseOnly}
  - {note: expanding, generation: 2, status: {state: attached, robustness: healthy, expansionRequired: true}, want: Progressing}
  - {note: expanded, status: {state: attached, robustness: healthy, expansionRequired: false}, want: PhaseOnly}
- name: a volume cannot be cloned
  apiVersion: longhorn.io/v1beta2
  kind: Volume
  steps:
  - {note: cloning, status: {state: attached, robustness: healthy, cloneStatus: {state: initiated}}, want: Progressing}
  - {note: failed, status: {state: detached, robustness: unknown, cloneStatus: {state: failed}}, want: Error}
- name: a node starts, is cordoned and goes down
  apiVersion: longhorn.io/v1beta2
  kind: Node
  steps:
  - {note: starting, status: {conditions: [{type: Ready, status: "False", reason: ManagerPodDown}]}, want: Progressing}
  - {note: cordoned, status: {conditions: [{type: Ready, status: "True"}, {type: Schedulable, status: "False"}]}, want: PhaseOnly}
  - {note: down, status: {conditions: [{type: Ready, status: "False", reason: KubernetesNodeNotReady}]}, want: Error}
- name: a backup target is set up
  apiVersion: longhorn.io/v1beta2
  kind: BackupTarget
  steps:
  - note: no URL
    spec: {backupTargetURL: ""}
    status: {available: false, conditions: [{type: Unavailable, status: "True", reason: Unavailable}]}
    want: Exists
  - {note: unreachable, generation: 2, spec: {backupTargetURL: "s3://backups@local/"}, want: Error}
  - {note: available, status: {available: true, conditions: [{type: Unavailable, status: "False"}]}, want: PhaseOnly}
- name: an engine image is deployed
  apiVersion: longhorn.io/v1beta2
  kind: EngineImage
  healthy: true
  steps:
  - {note: deploying, status: {state: deploying}, want: Progressing}
  - {note: deployed, status: {state: deployed}, want: PhaseOnly}
- name: a backup completes
  apiVersion: longhorn.io/v1beta2
  kind: Backup
  healthy: true
  steps:
  - {note: running, status: {state: InProgress}, want: Progressing}
  - {note: done, status: {state: Completed}, want: PhaseOnly}
- name: a system backup fails
  apiVersion: longhorn.io/v1beta2
  kind: SystemBackup
  steps:
  - {note: failed, status: {state: Error}, want: Error}
- name: a snapshot is taken at the second attempt
  apiVersion: longhorn.io/v1beta2
  kind: Snapshot
  steps:
  - {note: waiting, status: {readyToUse: false}, want: Progressing}
  - {note: failed, status: {readyToUse: false, error: the engine is not running}, want: Error}
  - {note: taken, status: {readyToUse: true}, want: PhaseOnly}
- name: a setting waits for volumes to detach
  apiVersion: longhorn.io/v1beta2
  kind: Setting
  healthy: true
  steps:
  - {note: waiting, status: {applied: false}, want: Progressing}
  - {note: applied, status: {applied: true}, want: PhaseOnly}
