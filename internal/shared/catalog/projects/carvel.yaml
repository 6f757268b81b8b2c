title: Carvel
entries:
- group: kappctrl.k14s.io
  kinds: [App]
  proof: Generation
  rules:
    generation: {from: Field}
    # A paused App advances its generation and keeps ReconcileSucceeded.
    suspended: &suspended
    - &paused {field: spec.paused, detail: spec.paused is set}
    - {field: spec.canceled, detail: spec.canceled is set}
    failed: &failed
    - &failure
      condition: ReconcileFailed
      or: [{condition: DeleteFailed}]
      # It doubles its pause after each failure, up to its sync period.
      retry: {maxSeconds: 30}
      detail: "{status.usefulErrorMessage|status.friendlyDescription}"
    working: &working
    # Its conditions have no time, and it reconciles every 30 s.
    - {condition: Reconciling, and: [{field: status.consecutiveReconcileFailures|0, equals: "0"}], since: status.fetch.startedAt}
    - {condition: Reconciling}
    synced: &synced
    - {condition: ReconcileSucceeded}
    detail: "{status.friendlyDescription}"
- group: packaging.carvel.dev
  kinds: [PackageInstall]
  proof: State
  notes:
  - Just after an edit, it repeats its App's previous result under the new generation. Wait for the App of the same name too.
  rules:
    # The generation can show that the status is old, and cannot prove that it is current.
    generation: {from: None}
    suspended: *suspended
    failed:
    - {<<: *failure, and: [&seen {field: status.observedGeneration, atLeast: metadata.generation}]}
    working:
    - {condition: Reconciling}
    synced:
    - {<<: *seen, detail: the latest edit has not been seen yet}
    - {condition: ReconcileSucceeded}
    detail: "{status.friendlyDescription}"
- group: packaging.carvel.dev
  kinds: [PackageRepository]
  proof: Generation
  rules:
    generation: {from: Field}
    suspended: [*paused]
    failed: *failed
    working: *working
    synced: *synced
    detail: "{status.friendlyDescription}"
- group: data.packaging.carvel.dev
  kinds: [Package, PackageMetadata]
  proof: Existence
- group: internal.packaging.carvel.dev
  kinds: [InternalPackage, InternalPackageMetadata]
  proof: Existence
