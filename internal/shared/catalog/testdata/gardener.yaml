- name: an extension's object is reconciled twice
  apiVersion: extensions.gardener.cloud/v1alpha1
  kind: DNSRecord
  also: [Infrastructure, Worker]
  healthy: true
  steps:
  - {note: created, want: NeverSynced}
  - {note: processing, status: {lastOperation: {type: Create, state: Processing}}, want: Progressing}
  - {note: done, status: &done {observedGeneration: 1, lastOperation: {type: Create, state: Succeeded}}, want: Synced}
  - {note: asked again, metadata: &asked {annotations: {gardener.cloud/operation: reconcile}}, want: Progressing}
  - {note: done again, metadata: {}, want: Synced}
- name: an extension's object fails, migrates and cannot be deleted
  apiVersion: extensions.gardener.cloud/v1alpha1
  kind: DNSRecord
  steps:
  - note: failed
    status: {observedGeneration: 1, lastOperation: {type: Create, state: Error}, lastError: {description: no such zone}}
    want: Error
    detail: no such zone
  - {note: asked again, metadata: *asked, want: Progressing}
  - note: migrated away
    metadata: {}
    status: {observedGeneration: 1, lastOperation: {type: Migrate, state: Succeeded}}
    want: Progressing
  - note: deletion fails
    generation: 2
    metadata: {deletionTimestamp: "2026-01-05T10:00:00Z"}
    status: {observedGeneration: 2, lastOperation: {type: Delete, state: Error}}
    want: ErrorDeleting
- name: a Shoot fails for good and is retried
  apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  steps:
  - note: retrying
    status: {observedGeneration: 1, lastOperation: {type: Create, state: Error}, lastErrors: [{description: quota exceeded}]}
    want: Error
    detail: quota exceeded
  - {note: given up, status: {observedGeneration: 1, lastOperation: {type: Create, state: Failed}}, want: Error, stalled: true}
  - {note: retried, generation: 2, want: GenerationBehind}
  - {note: processing, status: {observedGeneration: 2, lastOperation: {type: Create, state: Processing}}, want: Progressing}
  - note: nodes are joining
    status:
      observedGeneration: 2
      lastOperation: {type: Create, state: Succeeded}
      conditions: [{type: EveryNodeReady, status: Progressing}]
    want: Progressing
  - note: healthy
    status: {observedGeneration: 2, lastOperation: {type: Create, state: Succeeded}, conditions: [{type: EveryNodeReady, status: "True"}]}
    want: Synced
- name: a Shoot's workers are updated by hand
  apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  healthy: true
  steps:
  - note: reconciled, but for one pool
    status:
      observedGeneration: 1
      lastOperation: &reconciled {type: Reconcile, state: Succeeded}
      inPlaceUpdates: {pendingWorkerUpdates: {manualInPlaceUpdate: [metal]}}
    want: Progressing
    detail: manual in-place update
  - {note: its nodes are updated, status: {observedGeneration: 1, lastOperation: *reconciled}, want: Synced}
- name: a BackupEntry moves to another seed
  apiVersion: core.gardener.cloud/v1beta1
  kind: BackupEntry
  healthy: true
  steps:
  - {note: done, status: *done, want: Synced}
  - {note: its seed is changed, generation: 2, want: GenerationBehind}
  - {note: the old seed has let go, status: {observedGeneration: 2, lastOperation: {type: Migrate, state: Succeeded}}, want: Progressing}
  - {note: the new seed has it, status: {observedGeneration: 2, lastOperation: {type: Restore, state: Succeeded}}, want: Synced}
- name: a Seed recovers
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  steps: &recovers
  - {note: failed, status: {observedGeneration: 1, lastOperation: {type: Reconcile, state: Error}}, want: Error}
  - {note: done, status: *done, want: Synced}
- {name: a Garden recovers, apiVersion: operator.gardener.cloud/v1alpha1, kind: Garden, steps: *recovers}
- name: an Extension is installed at the second try
  apiVersion: operator.gardener.cloud/v1alpha1
  kind: Extension
  steps:
  - {note: failed, status: {observedGeneration: 1, conditions: [{type: Installed, status: "False", reason: ReconcileFailed}]}, want: Error}
  - {note: installed, status: {observedGeneration: 1, conditions: [{type: Installed, status: "True"}]}, want: Synced}
- name: a Project gets its namespace at the second try
  apiVersion: core.gardener.cloud/v1beta1
  kind: Project
  steps:
  - {note: pending, status: {observedGeneration: 1, phase: Pending}, want: Progressing}
  - {note: failed, status: {observedGeneration: 1, phase: Failed}, want: Error}
  - {note: ready, status: {observedGeneration: 1, phase: Ready}, want: Synced}
- name: a ManagedResource rolls out, fails and is ignored
  apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  steps:
  - {note: applying, status: {conditions: [{type: ResourcesApplied, status: Progressing, reason: ApplyProgressing}]}, want: Progressing}
  - note: rolling out
    status:
      observedGeneration: 1
      conditions:
      - &applied {type: ResourcesApplied, status: "True"}
      - &healthy {type: ResourcesHealthy, status: "True"}
      - {type: ResourcesProgressing, status: "True", reason: DeploymentProgressing}
    want: Progressing
  - note: done
    status: {observedGeneration: 1, conditions: [*applied, *healthy, {type: ResourcesProgressing, status: "False"}]}
    want: Synced
  - note: a change cannot be applied
    generation: 2
    status: {observedGeneration: 1, conditions: [{type: ResourcesApplied, status: "False", reason: ApplyFailed}, *healthy]}
    want: Error
  - {note: ignored, metadata: {annotations: {resources.gardener.cloud/ignore: "true"}}, want: Suspended}
  - {note: ignored in another spelling, metadata: {annotations: {resources.gardener.cloud/ignore: "1"}}, want: Suspended}
- name: an old shoot is reconciled, and is retried
  apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  steps:
  - note: at work
    status: {observedGeneration: 1, retryCycleStartTime: &cycle "2026-01-05T10:00:00Z", lastOperation: {type: Reconcile, state: Processing}}
    want: Progressing
    since: *cycle
  - note: failed
    status: {observedGeneration: 1, retryCycleStartTime: *cycle, lastOperation: {type: Reconcile, state: Error, lastUpdateTime: "2026-01-05T10:30:00Z"}}
    want: Error
    since: *cycle
- name: a shoot takes changes only in its maintenance window
  apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  steps:
  - note: a change may be waiting
    spec: {maintenance: {confineSpecUpdateRollout: true}}
    status: {observedGeneration: 1, lastOperation: {type: Reconcile, state: Succeeded}}
    want: NoGeneration
