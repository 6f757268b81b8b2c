title: Carvel
entries:
- group: kappctrl.k14s.io
  kinds: [App]
  proof: Generation
  rules:
    observedRevisionExpression: carvel.fetchedRevisions(self)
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
  rules:
    # It copies its App's result before it passes an edit on.
    generation: {from: Field, early: true}
    observedRevision: status.version
    suspended: *suspended
    failed: *failed
    working:
    - {condition: Reconciling}
    synced: *synced
    detail: "{status.friendlyDescription}"
- group: packaging.carvel.dev
  kinds: [PackageRepository]
  proof: Generation
  rules:
    observedRevisionExpression: carvel.fetchedRevisions(self)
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
