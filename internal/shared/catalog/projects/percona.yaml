title: Percona
entries:
- group: pxc.percona.com
  kinds: [PerconaXtraDBCluster]
  proof: Generation
  rules: &cluster
    generation: {successOnly: true}
    suspended: &paused
    - {field: spec.pause, or: [{field: status.state, values: [paused]}]}
    # The conditions are a history in which an old "ready" or "error" stays True, so only the state is read.
    failed:
    - {field: status.state, values: [error]}
    synced: &ready
    - {field: status.state, values: [ready]}
    detail: "{status.message|status.state}"
- group: psmdb.percona.com
  kinds: [PerconaServerMongoDB]
  proof: Generation
  rules: *cluster
- group: pgv2.percona.com
  kinds: [PerconaPGCluster]
  proof: Generation
  notes: ["The status has no state for a failure."]
  rules:
    suspended: *paused
    synced: *ready
    detail: "{status.state}"
- group: pxc.percona.com
  kinds: [PerconaXtraDBClusterBackup]
  proof: State
  rules: &run
    suspended:
    - {field: status.state, values: [Suspended]}
    failed: &failed
    - {field: status.state, values: [Failed], proves: Ended}
    synced: &succeeded
    - {field: status.state, values: [Succeeded], proves: Ended}
    detail: "{status.error|status.state}"
- group: pxc.percona.com
  kinds: [PerconaXtraDBClusterRestore]
  proof: State
  rules:
    failed: *failed
    synced: *succeeded
    detail: "{status.comments|status.state}"
- group: pgv2.percona.com
  kinds: [PerconaPGBackup, PerconaPGRestore]
  proof: State
  rules: *run
- group: psmdb.percona.com
  kinds: [PerconaServerMongoDBBackup, PerconaServerMongoDBRestore]
  proof: State
  rules:
    failed:
    - {field: status.state, values: [error], final: true, proves: Ended}
    - {field: status.state, values: [rejected]}
    synced:
    - {field: status.state, values: [ready], proves: Ended}
    detail: "{status.error|status.state}"
- group: psmdb.percona.com
  kinds: [PerconaServerMongoDBClusterSync]
  proof: State
  rules:
    failed:
    - {field: status.state, values: [failed]}
    synced:
    - {field: status.state, equals: spec.mode}
    detail: "{status.error|status.state}"
