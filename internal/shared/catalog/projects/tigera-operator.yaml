title: Tigera Operator
entries:
- group: operator.tigera.io
  kinds: [APIServer, Installation]
  proof: Generation
  notes: ["The operator notes a generation before it acts on it, so for a moment the previous state can show under the new one."]
  rules:
    generation: {from: Conditions}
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
