- name: a managed resource waits for a reference, is created and is updated
  apiVersion: ec2.aws.upbound.io/v1beta1
  kind: Subnet
  categories: [crossplane, managed, aws]
  healthy: true
  steps: &managedSteps
  - {note: created, want: NeverSynced}
  - note: the reference is not ready
    status:
      conditions:
      - type: Synced
        status: "False"
        reason: ReconcileError
        message: "cannot resolve references: the field is empty"
        observedGeneration: 1
    want: Progressing
    detail: cannot resolve references
  - note: creating
    status:
      conditions:
      - &synced1 {type: Synced, status: "True", reason: ReconcileSuccess, observedGeneration: 1}
      - {type: Ready, status: "False", reason: Creating, observedGeneration: 1}
    want: Progressing
  - {note: available, status: {conditions: [*synced1, &available {type: Ready, status: "True", reason: Available}]}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: the update runs
    status:
      conditions:
      - &synced2 {type: Synced, status: "True", reason: ReconcileSuccess, observedGeneration: 2}
      - *available
      - &ongoing {type: AsyncOperation, status: "False", reason: Ongoing}
    want: Progressing
  - note: updated
    status: {conditions: [*synced2, *available, {type: AsyncOperation, status: "True", reason: Finished}]}
    want: Synced
- name: an Object is created and updated
  apiVersion: kubernetes.crossplane.io/v1alpha2
  kind: Object
  healthy: true
  steps: *managedSteps
- name: a managed resource fails, is fixed and is paused
  apiVersion: s3.aws.upbound.io/v1beta1
  kind: Bucket
  categories: [managed]
  steps:
  - note: an update is refused
    status:
      conditions:
      - &refused {type: Synced, status: "False", reason: ReconcileError, message: access denied, observedGeneration: 1}
      - *available
    want: Error
    detail: access denied
  - note: an asynchronous update fails
    status: {conditions: [*synced1, *available, &asyncFailure {type: LastAsyncOperation, status: "False", reason: ApplyFailure}]}
    want: Error
  - {note: fixed, generation: 2, want: GenerationBehind}
  - {note: the next attempt runs, status: {conditions: [*synced2, *available, *asyncFailure, *ongoing]}, want: Progressing}
  - {note: no generation is reported, status: {conditions: [{type: Synced, status: "True"}, *available]}, want: NoGeneration}
  - {note: paused, metadata: {annotations: {crossplane.io/paused: "true"}}, want: Suspended}
- name: a claim fails and is fixed
  apiVersion: example.com/v1
  kind: Database
  categories: [claim]
  steps:
  - {note: its pipeline fails, status: {conditions: [*refused]}, want: Error}
  - {note: fixed, generation: 2, want: GenerationBehind}
  - note: parts are not ready
    status:
      conditions: [*synced2, {type: Ready, status: "False", reason: Creating, message: "Unready resources: db", observedGeneration: 2}]
    want: Progressing
    detail: "Unready resources: db"
  - {note: ready, status: {conditions: [*synced2, {type: Ready, status: "True", reason: Available, observedGeneration: 2}]}, want: Synced}
- name: a package is installed
  apiVersion: pkg.crossplane.io/v1
  kind: Provider
  also: [Function, Configuration]
  healthy: true
  steps:
  - note: its dependencies are being installed
    status:
      conditions:
      - &installed {type: Installed, status: "True", reason: ActivePackageRevision, observedGeneration: 1}
      - type: Healthy
        status: "False"
        reason: UnhealthyPackageRevision
        message: 'Package revision health is "False" with message: cannot resolve package dependencies: missing dependencies: family'
        observedGeneration: 1
    want: Progressing
  - note: its pods start
    status:
      conditions:
      - *installed
      - type: Healthy
        status: "False"
        reason: UnhealthyPackageRevision
        message: 'Package runtime health is "False"'
        observedGeneration: 1
    want: Progressing
  - {note: healthy, status: {conditions: [*installed, {type: Healthy, status: "True", observedGeneration: 1}]}, want: Synced}
- name: a package cannot be pulled, and then waits for activation
  apiVersion: pkg.crossplane.io/v1
  kind: Provider
  steps:
  - note: no such image
    status:
      conditions:
      - {type: Installed, status: "False", reason: UnpackingPackage, message: "cannot unpack package: not found", observedGeneration: 1}
    want: Error
    detail: not found
  - {note: fixed, generation: 2, want: GenerationBehind}
  - note: inactive
    status: {conditions: [{type: Installed, status: "False", reason: InactivePackageRevision, observedGeneration: 2}]}
    want: Suspended
- name: a revision fails, starts and is retired
  apiVersion: pkg.crossplane.io/v1
  kind: ProviderRevision
  steps:
  - note: invalid
    status: {conditions: [{type: RevisionHealthy, status: "False", message: incompatible Crossplane version, observedGeneration: 1}]}
    want: Error
    detail: incompatible
  - note: its pods start
    status:
      conditions:
      - &revisionHealthy {type: RevisionHealthy, status: "True", observedGeneration: 1}
      - {type: RuntimeHealthy, status: "False", reason: UnhealthyPackageRevision, observedGeneration: 1}
    want: Progressing
  - {note: healthy, status: {conditions: [*revisionHealthy, {type: RuntimeHealthy, status: "True", observedGeneration: 1}]}, want: Synced}
  - {note: retired, generation: 2, spec: {desiredState: Inactive}, want: Exists}
- name: dependencies cannot be resolved
  apiVersion: pkg.crossplane.io/v1beta1
  kind: Lock
  steps:
  - {note: created, want: Exists}
  - {note: no valid version, status: {conditions: [{type: Resolved, status: "False", reason: DependencyResolutionFailed}]}, want: Error}
- name: a definition is established and then offers a claim
  apiVersion: apiextensions.crossplane.io/v1
  kind: CompositeResourceDefinition
  healthy: true
  steps:
  - {note: established, status: {conditions: [&established {type: Established, status: "True", observedGeneration: 1}]}, want: Synced}
  - note: a claim is added
    generation: 2
    spec: {claimNames: {kind: Database}}
    status: {conditions: [&established2 {type: Established, status: "True", observedGeneration: 2}]}
    want: Progressing
  - {note: offered, status: {conditions: [*established2, {type: Offered, status: "True", observedGeneration: 2}]}, want: Synced}
- name: a managed resource's definition is activated
  apiVersion: apiextensions.crossplane.io/v1alpha1
  kind: ManagedResourceDefinition
  steps:
  - note: inactive
    status: {conditions: [{type: Established, status: "False", reason: InactiveManagedResource, observedGeneration: 1}]}
    want: Synced
  - {note: activated, generation: 2, want: GenerationBehind}
  - note: blocked
    status: {conditions: [{type: Established, status: "False", reason: PendingManagedResource, observedGeneration: 2}]}
    want: Error
  - note: pending
    status: {conditions: [{type: Established, status: Unknown, reason: PendingManagedResource, observedGeneration: 2}]}
    want: Progressing
  - {note: established, status: {conditions: [*established2]}, want: Synced}
- name: an activation policy recovers
  apiVersion: apiextensions.crossplane.io/v1alpha1
  kind: ManagedResourceActivationPolicy
  steps:
  - {note: errors, status: {conditions: [{type: Healthy, status: Unknown, reason: EncounteredErrors, observedGeneration: 1}]}, want: Error}
  - {note: running, status: {conditions: [{type: Healthy, status: "True", reason: Running, observedGeneration: 1}]}, want: Synced}
- name: a composition's function gains a capability
  apiVersion: apiextensions.crossplane.io/v1
  kind: CompositionRevision
  steps:
  - {note: lacking, status: {conditions: [*synced1, {type: ValidPipeline, status: "False", reason: MissingCapabilities}]}, want: Error}
  - {note: valid, status: {conditions: [*synced1, {type: ValidPipeline, status: "True", observedGeneration: 1}]}, want: Synced}
- name: a usage takes effect
  apiVersion: protection.crossplane.io/v1beta1
  kind: Usage
  also: [ClusterUsage]
  healthy: true
  steps: &usageSteps
  - {note: created, want: NeverSynced}
  - {note: available, status: {conditions: [{type: Ready, status: "True", reason: Available, observedGeneration: 1}]}, want: Synced}
- {name: a usage takes effect, apiVersion: apiextensions.crossplane.io/v1beta1, kind: Usage, healthy: true, steps: *usageSteps}
- name: an operation succeeds
  apiVersion: ops.crossplane.io/v1alpha1
  kind: Operation
  healthy: true
  steps:
  - {note: running, status: {conditions: [&running {type: Succeeded, status: Unknown, reason: PipelineRunning}]}, want: Progressing}
  - {note: done, status: {conditions: [*synced1, {type: Succeeded, status: "True", reason: PipelineSuccess}]}, want: PhaseOnly}
- name: an operation reaches its limit of failures
  apiVersion: ops.crossplane.io/v1alpha1
  kind: Operation
  steps:
  - {note: retrying, status: {conditions: [*refused, *running]}, want: Error}
  - note: given up
    status: {conditions: [*synced1, {type: Succeeded, status: "False", reason: PipelineError}]}
    want: Error
    stalled: true
- name: a schedule is fixed
  apiVersion: ops.crossplane.io/v1alpha1
  kind: CronOperation
  steps:
  - note: invalid
    status: {conditions: [{type: Scheduling, status: "False", reason: ScheduleInvalid, observedGeneration: 1}]}
    want: Error
  - {note: fixed, generation: 2, want: GenerationBehind}
  - {note: active, status: {conditions: [*synced2, {type: Scheduling, status: "True", observedGeneration: 2}]}, want: Synced}
- name: an edit crosses a composite's run
  apiVersion: example.com/v1
  kind: XCrossed
  categories: [composite]
  steps:
  - note: it repeats the last result
    generation: 2
    status: {conditions: [*synced2, {type: Ready, status: "True", reason: Available, observedGeneration: 2}]}
    want: PhaseOnly
    evidence: {proof: WriteOrder}
- name: an older release reports no generation
  apiVersion: example.com/v1
  kind: XOld
  categories: [composite]
  steps:
  - {note: ready, status: {conditions: [{type: Synced, status: "True"}, {type: Ready, status: "True"}]}, want: NoGeneration}
- name: a composite is asked to reconcile
  apiVersion: example.com/v1
  kind: XRequested
  categories: [composite]
  steps:
  - note: an older release ignores the annotation
    metadata: {annotations: {crossplane.io/reconcile-requested-at: first}}
    status:
      conditions: &atRest
      - {type: Synced, status: "True", reason: ReconcileSuccess, observedGeneration: 1}
      - {type: Ready, status: "True", reason: Available, observedGeneration: 1}
    want: Synced
  - {note: handled, status: {lastHandledReconcileAt: first, conditions: *atRest}, want: Synced}
  - {note: requested again, metadata: {annotations: {crossplane.io/reconcile-requested-at: second}}, want: Progressing}
- name: a package names its image
  apiVersion: pkg.crossplane.io/v1
  kind: Provider
  steps:
  - note: healthy
    status:
      currentIdentifier: example.com/provider:v1
      conditions: [{type: Installed, status: "True", observedGeneration: 1}, {type: Healthy, status: "True", observedGeneration: 1}]
    want: Synced
    revision: example.com/provider:v1
