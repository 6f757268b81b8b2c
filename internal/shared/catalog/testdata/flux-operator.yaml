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
- name: a set is asked to reconcile, and keeps failing
  apiVersion: fluxcd.controlplane.io/v1
  kind: ResourceSet
  steps:
  - note: applied
    status:
      history: [&good {lastReconciledStatus: ReconciliationSucceeded, firstReconciled: "2026-01-05T08:00:00Z"}]
      conditions: [{type: Ready, status: "True", reason: ReconciliationSucceeded, observedGeneration: 1}]
    want: Synced
  - note: requested
    metadata: {annotations: {reconcile.fluxcd.io/requestedAt: &first "2026-01-05T10:00:00Z"}}
    want: Progressing
    since: *first
  - note: it fails
    status:
      lastHandledReconcileAt: *first
      history: &failing [{lastReconciledStatus: ReconciliationFailed, firstReconciled: &failedAt "2026-01-05T10:01:00Z"}, *good]
      conditions:
      - {type: Reconciling, status: "True", reason: ProgressingWithRetry, observedGeneration: 1, lastTransitionTime: &retry "2026-01-05T10:30:00Z"}
      - {type: Ready, status: "False", reason: ReconciliationFailed, observedGeneration: 1, lastTransitionTime: *retry}
    want: Error
    since: *failedAt
  - {note: requested again, metadata: {annotations: {reconcile.fluxcd.io/requestedAt: now}}, want: Progressing, since: *failedAt}
  - note: a retry
    status:
      lastHandledReconcileAt: now
      history: *failing
      conditions: &applying
      - {type: Reconciling, status: "True", reason: Progressing, observedGeneration: 1, lastTransitionTime: *retry}
      - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 1, lastTransitionTime: *retry}
    want: Progressing
    since: *failedAt
  - {note: a round after a success, status: {lastHandledReconcileAt: now, history: [*good], conditions: *applying}, want: Progressing, since: *retry}
- name: an instance is upgraded
  apiVersion: fluxcd.controlplane.io/v1
  kind: FluxInstance
  steps:
  - note: applying
    status: {lastAppliedRevision: "v2.6.0@sha256:aa", lastAttemptedRevision: "v2.7.0@sha256:bb", conditions: *applying}
    want: Progressing
    revision: v2.6.0@sha256:aa
    observedRevision: v2.7.0@sha256:bb
