title: Tigera Operator
entries:
- group: operator.tigera.io
  kinds: [APIServer, Installation]
  proof: State
  rules:
    # The operator notes a generation apart from looking at its workloads.
    generation: {from: Conditions, early: true}
    delegates: true
    # Degraded is also True while it waits, with ResourceNotReady or ResourceNotFound.
    failed: &failed
    - {condition: Degraded, reasons: ["*Error", PodFailure]}
    working: &working
    - {condition: Degraded}
    - {condition: Progressing}
    synced:
    - {condition: Ready}
- group: operator.tigera.io
  kinds: [TigeraStatus]
  proof: State
  rules:
    # Its conditions have the generation of the object that it reports on.
    generation: {from: None}
    failed: *failed
    working: *working
    synced:
    - {condition: Available}
- group: operator.tigera.io
  kinds: [ImageSet]
  proof: Existence
