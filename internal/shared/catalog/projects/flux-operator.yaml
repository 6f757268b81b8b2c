title: Flux Operator
entries:
- group: fluxcd.controlplane.io
  kinds: [FluxInstance, ResourceSet, ResourceSetInputProvider]
  proof: Generation
  rules:
    revision: status.lastAppliedRevision|status.lastExportedRevision
    observedRevision: status.lastAttemptedRevision|status.history.digest|status.lastExportedRevision
    generation: {from: Conditions}
    suspended:
    - field: metadata.annotations.fluxcd\.controlplane\.io/reconcile
      values: [disabled]
      detail: the annotation fluxcd.controlplane.io/reconcile is set to disabled
    failed:
    - {condition: Stalled, final: true}
    # An error from before a request is no answer to it.
    - condition: Ready
      status: "False"
      reasons: ["*Failed"]
      and: [{field: &request 'metadata.annotations.reconcile\.fluxcd\.io/requestedAt', equals: status.lastHandledReconcileAt, ifPresent: true}]
    working:
    - field: *request
      present: true
      and: [{field: *request, equals: status.lastHandledReconcileAt, not: true}]
      since: *request
      detail: the requested reconciliation has not been handled yet
    # Each retry resets the times of the conditions. The history has the time of the first failure.
    - condition: Reconciling
      and: [{expression: 'self.status.?history[?0].?lastReconciledStatus.orValue("").endsWith("Failed")'}]
      since: status.history.firstReconciled
    - {condition: Reconciling}
    synced:
    # Ready is also True for an object that was created while disabled, or outside its schedule.
    - {condition: Ready, except: [ReconciliationDisabled, SkippedDueToSchedule]}
- group: fluxcd.controlplane.io
  kinds: [FluxReport]
  proof: Existence
