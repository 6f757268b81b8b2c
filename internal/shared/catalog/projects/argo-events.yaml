title: Argo Events
entries:
- group: argoproj.io
  kinds: [EventBus]
  proof: State
  rules:
    delegates: true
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
  rules:
    delegates: true
    generation: {from: None}
    failed: *failed
    synced:
    - {condition: SourcesProvided}
    - {condition: Deployed}
- group: argoproj.io
  kinds: [Sensor]
  proof: State
  rules:
    delegates: true
    generation: {from: None}
    failed: *failed
    synced:
    - {condition: DependenciesProvided}
    - {condition: TriggersProvided}
    - {condition: Deployed}
