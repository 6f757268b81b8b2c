- name: conditions with a generation
  apiVersion: example.com/v1
  kind: Widget
  healthy: true
  steps:
  - {note: created, want: NeverSynced}
  - {note: only conditions that mean nothing known, status: {conditions: [{type: Glued, status: "True"}]}, want: NeverSynced}
  - note: false for an unknown reason
    status: {conditions: [{type: Ready, status: "False", reason: Deploying, observedGeneration: 1}]}
    want: Progressing
  - {note: ready, status: {conditions: [{type: Ready, status: "True", observedGeneration: 1}]}, want: Synced}
  - {note: spec changed, generation: 2, want: GenerationBehind}
  - note: Synced is about the old generation
    status: {conditions: [{type: Ready, status: "True", observedGeneration: 2}, {type: Synced, status: "True", observedGeneration: 1}]}
    want: GenerationBehind
  - note: available while it rolls out
    status: {observedGeneration: 2, conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", reason: Rolling}]}
    want: Progressing
  - note: rolled out
    status: {observedGeneration: 2, conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False", reason: AsExpected}]}
    want: Synced
- name: failures need evidence
  apiVersion: example.com/v1
  kind: Widget
  steps:
  - note: a reason that speaks of failure
    status: {conditions: [{type: Ready, status: "False", reason: ApplyFailed, message: no glue, observedGeneration: 1}]}
    want: Error
    detail: no glue
  - {note: the push that fixes it, generation: 2, want: GenerationBehind}
  - {note: given up, status: {conditions: [{type: Stalled, status: "True", observedGeneration: 2}]}, want: Error, stalled: true}
  - {note: a phase, status: {phase: CreateFailed, message: no room}, want: Error, detail: no room}
  - {note: deleted, generation: 3, metadata: {deletionTimestamp: "2026-01-01T00:00:00Z", finalizers: [example.com/glue]}, want: Deleting, detail: example.com/glue}
- name: success needs a generation
  apiVersion: example.com/v1
  kind: Widget
  steps:
  - {note: an unknown phase, status: {phase: Gluing}, want: Progressing, detail: Gluing}
  - {note: a good phase alone, status: {phase: Running}, want: NoGeneration}
  - {note: a hash is no generation, status: {phase: Running, observedGeneration: 5f9c}, want: NoGeneration}
  - {note: a good phase beside a bad condition, status: {phase: Running, observedGeneration: 1, conditions: [{type: Ready, status: "False"}]}, want: Progressing}
  - {note: a job runs too, status: {phase: Running, observedGeneration: 1}, want: NoGeneration}
  - {note: a summary decides, status: {phase: Running, observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}, want: Synced}
  - {note: a good phase with proof, status: {phase: Active, observedGeneration: 1}, want: Synced}
  - {note: paused, generation: 2, spec: {paused: true}, status: {phase: Running, observedGeneration: 2}, want: Suspended}
- name: conditions of parts, with no summary
  apiVersion: example.com/v1
  kind: Widget
  steps:
  - note: one part has been reported
    status: {observedGeneration: 1, conditions: [{type: ConfigReady, status: "True"}]}
    want: NoGeneration
  - note: another is on its way
    status: {observedGeneration: 1, phase: Running, conditions: [{type: ConfigReady, status: "True"}, {type: PodsHealthy, status: "False", reason: Starting}]}
    want: Progressing
    detail: Starting
  - note: it fails
    status: {observedGeneration: 1, phase: Running, conditions: [{type: PodsHealthy, status: "False", reason: CrashLoopBackOff, message: exit 1}]}
    want: Error
    detail: exit 1
  - {note: the push that fixes it, generation: 2, want: GenerationBehind}
  - note: a condition of the opposite sense is no part
    status: {observedGeneration: 2, phase: Active, conditions: [{type: PodsHealthy, status: "True"}, {type: NotReady, status: "False"}]}
    want: Synced
  - note: a good summary outweighs a part that is switched off
    status: {observedGeneration: 2, conditions: [{type: Ready, status: "True"}, {type: BackupReady, status: "False", reason: InvalidSchedule}]}
    want: Synced
  - {note: parts about an older spec, generation: 3, status: {observedGeneration: 2, conditions: [{type: ConfigReady, status: "True"}]}, want: GenerationBehind}
- name: errors in messages and fields
  apiVersion: example.com/v1
  kind: Widget
  steps:
  - note: something that may be on its way
    status: {conditions: [{type: Ready, status: "False", reason: SecretNotFound, message: waiting for the secret}]}
    want: Progressing
  - note: an error under the name of the step
    status: {conditions: [{type: Ready, status: "False", reason: Migrating, message: "failed to connect: refused", observedGeneration: 1}]}
    want: Error
    detail: refused
  - {note: the push that fixes it, generation: 2, want: GenerationBehind}
  - {note: an error field, status: {ready: false, failureMessage: out of quota}, want: Error, detail: out of quota}
  - {note: an error that was never cleared, status: {ready: true, failureMessage: out of quota, observedGeneration: 2}, want: Synced}
- name: a rollout of replicas
  apiVersion: example.com/v1
  kind: Widget
  healthy: true
  steps:
  - note: available on the old replicas
    status: {observedGeneration: 1, replicas: 3, updatedReplicas: 1, conditions: [{type: Available, status: "True"}]}
    want: Progressing
    detail: 1 of 3
  - note: available without the last one
    status: {observedGeneration: 1, replicas: 3, updatedReplicas: 3, readyReplicas: 2, conditions: [{type: Available, status: "True"}]}
    want: Progressing
    detail: 2 of 3 replicas are ready
  - note: all updated
    status: {observedGeneration: 1, replicas: 3, updatedReplicas: 3, readyReplicas: 3, conditions: [{type: Available, status: "True"}]}
    want: Synced
- name: a policy that attaches to gateways
  apiVersion: example.com/v1
  kind: Widget
  steps:
  - {note: pending, status: {ancestors: [{conditions: [{type: Accepted, status: "False", reason: Pending}]}]}, want: Progressing}
  - {note: refused, status: {ancestors: [{conditions: [{type: Accepted, status: "False", reason: Conflicted, observedGeneration: 1}]}]}, want: Error}
  - {note: accepted, status: {ancestors: [{conditions: [{type: Accepted, status: "True", observedGeneration: 1}]}]}, want: NoGeneration}
- name: a healthy change looks like failure on its way
  apiVersion: example.com/v1
  kind: Widget
  healthy: true
  steps:
  - {note: waiting for its pods, status: {conditions: [{type: Pending, status: "True", reason: PendingComponents}]}, want: Progressing}
  - note: a write lost a race
    status:
      conditions:
      - type: Ready
        status: "False"
        reason: ReconcileError
        message: "failed to update: the object has been modified; please apply your changes to the latest version and try again"
    want: Progressing
  - note: degraded while a pod is replaced
    status:
      observedGeneration: 1
      conditions:
      - {type: Available, status: "True"}
      - {type: Progressing, status: "True", reason: UpdateStarted}
      - {type: Degraded, status: "True", reason: UnavailablePod}
    want: Progressing
  - note: ready while it grows
    status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}, {type: ScalingUp, status: "True"}]}
    want: Progressing
  - note: ready while it rolls
    status: {observedGeneration: 1, phase: RollingUpdate, conditions: [{type: Ready, status: "True"}]}
    want: Progressing
  - note: done
    status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}, {type: ScalingUp, status: "False"}]}
    want: Synced
- name: a good condition stands beside a bad one
  apiVersion: example.com/v1
  kind: Widget
  steps:
  - note: degraded at rest
    status:
      conditions:
      - {type: Available, status: "True"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable}
      - {type: Degraded, status: "True", reason: UnavailablePod}
    want: Error
  - note: degraded by a failure during a rollout
    status: {conditions: [{type: Progressing, status: "True", reason: UpdateStarted}, {type: Degraded, status: "True", reason: SyncError}]}
    want: Error
  - note: ready and not healthy
    status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}, {type: Healthy, status: "False", reason: Warning}]}
    want: Progressing
  - note: ready and failing
    status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}, {type: Healthy, status: "False", reason: CriticalError}]}
    want: Error
  - note: an operator built on Helm cannot reconcile its release
    status: {conditions: [{type: Deployed, status: "True"}, {type: Irreconcilable, status: "True", reason: ReconcileError}]}
    want: Error
- name: a controller answers requests to reconcile
  apiVersion: example.com/v1
  kind: Widget
  steps:
  - note: it may not know the annotation
    metadata: {annotations: {reconcile.fluxcd.io/requestedAt: first}}
    status: {conditions: &readyAtFirst [{type: Ready, status: "True", observedGeneration: 1}]}
    want: Synced
  - {note: it does, status: {lastHandledReconcileAt: first, conditions: *readyAtFirst}, want: Synced}
  - {note: requested again, metadata: {annotations: {reconcile.fluxcd.io/requestedAt: second}}, want: Progressing}
