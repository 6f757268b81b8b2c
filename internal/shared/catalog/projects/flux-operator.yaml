title: Flux Operator
entries:
- group: fluxcd.controlplane.io
  kinds: [FluxInstance, ResourceSet, ResourceSetInputProvider]
  proof: Generation
  caveats: ["A ResourceSet waits for its objects to be healthy only if it sets spec.wait."]
  rules:
    generation: {from: Conditions}
    suspended:
    - field: metadata.annotations.fluxcd\.controlplane\.io/reconcile
      values: [disabled]
      detail: the annotation fluxcd.controlplane.io/reconcile is set to disabled
    failed:
    - {condition: Stalled, final: true}
    - {condition: Ready, status: "False", reasons: ["*Failed"]}
    working:
    - {condition: Reconciling}
    synced:
    # Ready is also True for an object that was created while disabled, or outside its schedule.
    - {condition: Ready, except: [ReconciliationDisabled, SkippedDueToSchedule]}
- group: fluxcd.controlplane.io
  kinds: [FluxReport]
  proof: Existence
