title: Crossplane
entries:
- category: managed
  proof: Generation
  caveats: &managedCaveats
  - The external system may still be carrying out the update.
  notes: &managedNotes
  - A provider built on a runtime before 1.20 reports no generation, so its resources are at best Unknown.
  rules: &managed
    generation: &conditions {from: Conditions}
    suspended: &paused
    - {field: 'metadata.annotations.crossplane\.io/paused', detail: paused by the annotation crossplane.io/paused}
    failed:
    # A reference is unresolved until the resource that it names is ready, and only the message tells that from a failure.
    - &reconcileError
      condition: Synced
      status: "False"
      reasons: [ReconcileError]
      and:
      - expression: '!self.status.conditions.exists(c, c.?message.orValue("").contains("cannot resolve references"))'
    # This condition has no generation, so it is taken to be as old as Synced. It stands while the next attempt runs.
    - condition: LastAsyncOperation
      status: "False"
      and:
      - {condition: AsyncOperation, status: "False", not: true}
      - {condition: Synced, status: "*", ifPresent: true}
    - {condition: UpToDate, status: "False", reasons: [UpdateFailed, UpdateRestricted]}
    working:
    - {condition: AsyncOperation, status: "False"}
    - {condition: UpToDate, status: "False"}
    # Older releases ignore the annotation, and only a request that was handled shows that this one does not.
    - &requested
      field: &request metadata.annotations.crossplane\.io/reconcile-requested-at
      present: true
      and: [{field: status.lastHandledReconcileAt, present: true}, {field: *request, equals: status.lastHandledReconcileAt, not: true}]
      since: *request
      detail: the requested reconciliation has not been handled yet
    synced: &syncedAndReady
    - {condition: Synced}
    - {condition: Ready}
- group: kubernetes.crossplane.io
  kinds: [Object]
  proof: Generation
  caveats: *managedCaveats
  notes: *managedNotes
  rules: *managed
- group: kubernetes.m.crossplane.io
  kinds: [Object]
  proof: Generation
  caveats: *managedCaveats
  notes: *managedNotes
  rules: *managed
- category: composite
  proof: Generation
  notes:
  - Ready stays True while the composed resources take a change in, so a wait goes on to those.
  - &noGeneration Releases before 1.20 report no generation, so the verdict is at best Unknown there.
  rules:
    # A run that an edit crosses gets the new generation back from its own patch, and reports the old spec's result under it.
    generation: {from: Conditions, early: true}
    <<: &composite
      suspended: *paused
      failed: [*reconcileError]
      working: [*requested]
      synced: *syncedAndReady
- category: claim
  proof: Generation
  notes:
  - It shows only that an edit has been copied to a ready composite, so a wait goes on to that.
  - *noGeneration
  rules: {generation: *conditions, <<: *composite}
- group: pkg.crossplane.io
  kinds: [Provider, Function, Configuration]
  proof: Generation
  notes:
  - A package whose pods never start stays Progressing, since it reports the same while they are starting.
  rules:
    # An edit that keeps the revision, such as one of runtimeConfigRef, is reported before the pods are replaced.
    delegates: true
    observedRevision: status.currentIdentifier
    generation: *conditions
    suspended:
    - {field: 'metadata.annotations.crossplane\.io/paused', detail: paused by the annotation crossplane.io/paused}
    - {condition: Installed, status: "False", reasons: [InactivePackageRevision], detail: its revision waits to be activated by hand}
    failed:
    # Every installation passes through the same reasons as a failure, so the message decides.
    - some: status.conditions
      field: message
      values: ["cannot unpack package*", 'Package revision health is "False"*']
      except: &dependencies ["*missing dependencies*"]
      generationPath: observedGeneration
      detail: "{message}"
    synced:
    - {condition: Installed}
    - {condition: Healthy}
- group: pkg.crossplane.io
  kinds: [ProviderRevision, FunctionRevision, ConfigurationRevision]
  proof: Generation
  rules:
    generation: *conditions
    passiveWhen:
    - {field: spec.desiredState, values: [Inactive]}
    suspended: *paused
    failed:
    - some: status.conditions
      field: type
      values: [RevisionHealthy]
      and: [{field: status, values: ["False"]}, {field: message, except: *dependencies, ifPresent: true}]
      generationPath: observedGeneration
      detail: "{message|reason}"
    synced:
    - {condition: RevisionHealthy|Healthy}
    - {condition: RuntimeHealthy, ifPresent: true}
- group: pkg.crossplane.io
  kinds: [Lock]
  proof: Existence
  rules:
    generation: {from: None}
    failed:
    - {condition: Resolved, status: "False"}
- group: pkg.crossplane.io
  kinds: [DeploymentRuntimeConfig, ControllerConfig, ImageConfig]
  proof: Existence
- group: apiextensions.crossplane.io
  kinds: [CompositeResourceDefinition]
  proof: Generation
  notes:
  - It reports failures only as events, so a broken one stays behind or Progressing.
  rules:
    generation: *conditions
    suspended: *paused
    synced:
    - {condition: Established}
    - {condition: Offered, or: [{field: spec.claimNames, present: false}]}
- group: apiextensions.crossplane.io
  kinds: [ManagedResourceDefinition]
  proof: Generation
  rules:
    generation: *conditions
    failed:
    # While it merely waits for its CRD the status is Unknown.
    - {condition: Established, status: "False", reasons: [PendingManagedResource]}
    synced:
    - {condition: Established, or: [{condition: Established, status: "False", reasons: [InactiveManagedResource]}]}
- group: apiextensions.crossplane.io
  kinds: [ManagedResourceActivationPolicy]
  proof: Generation
  rules:
    generation: *conditions
    failed:
    - {condition: Healthy, status: "*", reasons: [EncounteredErrors]}
    synced:
    - {condition: Healthy}
- group: apiextensions.crossplane.io
  kinds: [CompositionRevision]
  proof: Generation
  mayNeverReport: true
  notes:
  - Releases before 2.0 do not report on it.
  rules:
    generation: *conditions
    failed:
    - {condition: ValidPipeline, status: "False"}
    synced:
    - {condition: ValidPipeline}
- group: apiextensions.crossplane.io
  kinds: [Usage]
  proof: Generation
  rules: &usage
    generation: *conditions
    synced:
    - {condition: Ready}
- group: protection.crossplane.io
  kinds: [Usage, ClusterUsage]
  proof: Generation
  rules: *usage
- group: apiextensions.crossplane.io
  kinds: [Composition, EnvironmentConfig]
  proof: Existence
- group: ops.crossplane.io
  kinds: [Operation]
  proof: State
  rules:
    generation: {from: None}
    failed:
    # Succeeded is Unknown while errors are retried.
    - {condition: Succeeded, status: "False", final: true, proves: Ended}
    - {condition: Synced, status: "False", reasons: [ReconcileError]}
    synced:
    - {condition: Succeeded, proves: Ended}
- group: ops.crossplane.io
  kinds: [CronOperation, WatchOperation]
  proof: Generation
  rules:
    generation: *conditions
    suspended: *paused
    failed:
    - {condition: Scheduling|Watching, status: "False", reasons: [ScheduleInvalid, WatchFailed]}
    - {condition: Synced, status: "False", reasons: [ReconcileError]}
    synced:
    - {condition: Scheduling|Watching}
- group: "*.crossplane.io"
  kinds: &providerSettings [ProviderConfig, ClusterProviderConfig, ProviderConfigUsage, StoreConfig]
  proof: Existence
- group: "*.upbound.io"
  kinds: *providerSettings
  proof: Existence
