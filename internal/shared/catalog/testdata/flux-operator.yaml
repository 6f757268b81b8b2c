- name: a set is created while disabled, waits for a dependency and is changed
  apiVersion: fluxcd.controlplane.io/v1
  kind: ResourceSet
  healthy: true
  steps:
  - note: nothing has been applied
    metadata: {annotations: {fluxcd.controlplane.io/reconcile: disabled}}
    status: {conditions: [{type: Ready, status: "True", reason: ReconciliationDisabled, observedGeneration: 1}]}
    want: Suspended
  - {note: enabled, metadata: {annotations: {fluxcd.controlplane.io/reconcile: enabled}}, want: Progressing}
  - note: waiting
    status: {conditions: [{type: Ready, status: "False", reason: DependencyNotReady, observedGeneration: 1}]}
    want: Progressing
  - note: applied
    status: {conditions: [{type: Ready, status: "True", reason: ReconciliationSucceeded, observedGeneration: 1}]}
    want: Synced
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: applying
    status:
      conditions:
      - {type: Reconciling, status: "True", reason: Progressing, observedGeneration: 2}
      - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 2}
    want: Progressing
  - note: applied again
    status: {conditions: [{type: Ready, status: "True", reason: ReconciliationSucceeded, observedGeneration: 2}]}
    want: Synced
- name: an instance cannot be fetched, and then not be built
  apiVersion: fluxcd.controlplane.io/v1
  kind: FluxInstance
  steps:
  - note: retried
    status:
      conditions:
      - {type: Reconciling, status: "True", reason: ProgressingWithRetry, observedGeneration: 1}
      - {type: Ready, status: "False", reason: ArtifactFailed, observedGeneration: 1}
    want: Error
  - note: given up
    status:
      conditions:
      - {type: Stalled, status: "True", reason: BuildFailed, observedGeneration: 1}
      - {type: Ready, status: "False", reason: BuildFailed, observedGeneration: 1}
    want: Error
    stalled: true
  - {note: fixed, generation: 2, want: GenerationBehind}
- name: a provider is created outside its schedule
  apiVersion: fluxcd.controlplane.io/v1
  kind: ResourceSetInputProvider
  steps:
  - note: it has no inputs yet
    status: {conditions: [{type: Ready, status: "True", reason: SkippedDueToSchedule, observedGeneration: 1}]}
    want: Progressing
