title: Rancher Fleet
entries:
- group: fleet.cattle.io
  kinds: [Bundle, GitRepo]
  proof: State
  notes:
  - Just after an edit, it can repeat its clusters' previous result under the new generation.
  - One that targets no cluster stays progressing.
  rules:
    # The generation can show that the status is old, and cannot prove that it is current.
    generation: {from: None}
    suspended:
    - {field: spec.paused, detail: spec.paused is set}
    failed:
    # These two do not advance the generation.
    - {condition: Accepted, status: "False"}
    - {condition: Ready, status: "False", reasons: [Error]}
    - {condition: Stalled, and: [&seen {field: status.observedGeneration, atLeast: metadata.generation}]}
    - {condition: Ready, status: "False", and: [{field: status.summary.errApplied, atLeast: "1"}, *seen]}
    working:
    - {condition: Reconciling}
    synced:
    - {<<: *seen, detail: the latest edit has not been seen yet}
    - {condition: Ready}
    # Ready is also True before anything has been deployed.
    - &deployed {field: status.summary.desiredReady, atLeast: "1", detail: it has not been deployed to any cluster}
- group: fleet.cattle.io
  kinds: [HelmOp]
  proof: State
  notes: ["One that targets no cluster stays progressing."]
  rules:
    generation: {from: None}
    suspended:
    - {field: spec.paused, detail: spec.paused is set}
    failed:
    - {condition: Accepted, status: "False"}
    - {condition: Stalled}
    - {condition: Ready, status: "False", and: [{field: status.summary.errApplied, atLeast: "1"}]}
    synced: [{condition: Ready}, *deployed]
