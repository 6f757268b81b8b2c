title: Argo Events
entries:
- group: argoproj.io
  kinds: [EventBus]
  proof: State
  notes: &notes ["Synced means that its workload was written, not that its pods are ready."]
  rules:
    generation: {from: None}
    # A condition is Unknown while it is worked on.
    failed: &failed
    - {condition: "*", status: "False", except: [EventBusNotReady]}
    synced:
    - {condition: Configured}
    - {condition: Deployed}
- group: argoproj.io
  kinds: [EventSource]
  proof: State
  notes: *notes
  rules:
    generation: {from: None}
    failed: *failed
    synced:
    - {condition: SourcesProvided}
    - {condition: Deployed}
- group: argoproj.io
  kinds: [Sensor]
  proof: State
  notes: *notes
  rules:
    generation: {from: None}
    failed: *failed
    synced:
    - {condition: DependenciesProvided}
    - {condition: TriggersProvided}
    - {condition: Deployed}
