- name: a bus is corrected and deployed
  apiVersion: argoproj.io/v1alpha1
  kind: EventBus
  steps:
  - note: invalid
    status: {conditions: [{type: Configured, status: "False", reason: InvalidSpec}, {type: Deployed, status: Unknown}]}
    want: Error
  - note: deployed
    status: {conditions: [{type: Configured, status: "True"}, &deployed {type: Deployed, status: "True"}]}
    want: PhaseOnly
- name: a source waits for its bus
  apiVersion: argoproj.io/v1alpha1
  kind: EventSource
  healthy: true
  steps:
  - note: the bus is not ready
    status: {conditions: [&sources {type: SourcesProvided, status: "True"}, {type: Deployed, status: "False", reason: EventBusNotReady}]}
    want: Progressing
  - {note: deployed, status: {conditions: [*sources, *deployed]}, want: PhaseOnly}
- name: a Sensor's trigger is corrected
  apiVersion: argoproj.io/v1alpha1
  kind: Sensor
  steps:
  - note: invalid
    status:
      conditions:
      - &dependencies {type: DependenciesProvided, status: "True"}
      - {type: TriggersProvided, status: "False", reason: InvalidTriggers}
      - {type: Deployed, status: Unknown}
    want: Error
  - {note: deployed, status: {conditions: [*dependencies, {type: TriggersProvided, status: "True"}, *deployed]}, want: PhaseOnly}
