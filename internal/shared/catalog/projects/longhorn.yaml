title: Longhorn
entries:
- group: longhorn.io
  kinds: [Volume]
  proof: State
  rules:
    failed:
    - {field: status.robustness, values: [faulted]}
    - {condition: Scheduled, status: "False", reasons: ["*SchedulingFailure"]}
    - {field: status.cloneStatus.state, values: [failed], detail: The volume could not be cloned.}
    # The volume is attached and healthy while each of these is done.
    working:
    - {field: status.expansionRequired, detail: The volume is being expanded.}
    - {field: status.cloneStatus.state, values: [initiated, copy-completed-awaiting-healthy], detail: The volume is being cloned.}
    # A standby volume goes on restoring until it is activated.
    - {field: status.restoreRequired, and: [{field: status.isStandby, not: true}], detail: The volume is being restored.}
    synced:
    - {field: status.state, values: [attached, detached]}
    # Nothing measures the robustness of a detached volume.
    - {field: status.robustness, values: [healthy], or: [{field: status.state, values: [detached]}]}
    detail: "The volume is {status.state}, and its robustness is {status.robustness}."
- group: longhorn.io
  kinds: [Node]
  proof: State
  rules:
    failed:
    # The manager's pod is down or missing for a while in every upgrade.
    - {condition: Ready, status: "False", reasons: ["KubernetesNode*", NoMountPropagationSupport]}
    synced:
    - {condition: Ready}
- group: longhorn.io
  kinds: [BackupTarget]
  proof: State
  rules:
    # The default target has no URL, and is unavailable, until backups are set up.
    passiveWhen:
    - {field: spec.backupTargetURL, present: false}
    failed:
    - {condition: Unavailable}
    synced:
    - {field: status.available}
- group: longhorn.io
  kinds: [EngineImage]
  proof: State
  rules:
    synced:
    - {field: status.state, values: [deployed]}
    detail: "{status.state}"
- group: longhorn.io
  kinds: [Backup, SystemBackup]
  proof: State
  rules:
    failed:
    - {field: status.state, values: [Error]}
    synced:
    - {field: status.state, values: [Completed, Ready], proves: Ended}
    detail: "{status.error|status.state}"
- group: longhorn.io
  kinds: [Snapshot]
  proof: State
  rules:
    failed:
    - {field: status.error, present: true, detail: "{status.error}"}
    synced:
    - {field: status.readyToUse, proves: Ended}
- group: longhorn.io
  kinds: [Setting]
  proof: State
  mayNeverReport: true
  rules:
    synced:
    - {field: status.applied}
- group: longhorn.io
  kinds: [RecurringJob]
  proof: Existence
