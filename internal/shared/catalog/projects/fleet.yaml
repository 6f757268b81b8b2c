title: Rancher Fleet
entries:
- group: fleet.cattle.io
  kinds: [GitRepo]
  proof: State
  notes: &notes ["One that targets no cluster stays progressing."]
  rules:
    # Its summary of the clusters is made apart from the rest of its status.
    generation: &generation {from: Field, successOnly: true, early: true}
    # The commit moves when the Job that writes the bundles is created.
    observedRevision: status.commit
    delegates: true
    suspended: &suspended
    - {field: spec.paused, detail: spec.paused is set}
    failed: &failed
    # These two do not advance the generation.
    - &refused {condition: Accepted, status: "False"}
    - {condition: Ready, status: "False", reasons: [Error]}
    - {condition: Stalled, generationPath: status.observedGeneration}
    - <<: &notApplied {condition: Ready, status: "False", and: [{field: status.summary.errApplied, atLeast: "1"}]}
      generationPath: status.observedGeneration
    working:
    - {condition: Reconciling}
    - field: status.pollingCommit
      present: true
      and: [{field: status.pollingCommit, equals: status.commit, not: true}, {field: spec.disablePolling, not: true}]
      since: status.lastPollingTriggered
      detail: the commit {status.pollingCommit} has not been taken up yet
    synced: &synced
    - {condition: Ready}
    # Ready is also True before anything has been deployed.
    - {field: status.summary.desiredReady, atLeast: "1", detail: it has not been deployed to any cluster}
- group: fleet.cattle.io
  kinds: [Bundle]
  proof: State
  notes: *notes
  rules:
    generation: *generation
    observedRevision: metadata.labels.fleet\.cattle\.io/commit
    suspended: *suspended
    failed: *failed
    working:
    - {condition: Reconciling}
    synced: *synced
- group: fleet.cattle.io
  kinds: [HelmOp]
  proof: State
  notes: *notes
  rules:
    generation: {from: None}
    observedRevision: status.version
    suspended: *suspended
    failed: [*refused, {condition: Stalled}, *notApplied]
    synced: *synced
