- name: a collector starts, and fails after a change
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  steps:
  - {note: created, spec: {mode: deployment, replicas: 2}, want: NeverSynced}
  - note: the Deployment is written
    status:
      observedGeneration: 1
      version: 0.140.0
      scale: {statusReplicas: 0/0}
      conditions: &written [{type: Ready, status: "True", reason: Reconciled, observedGeneration: 1}]
    want: Progressing
  - note: one pod is ready
    status: {observedGeneration: 1, version: 0.140.0, scale: {replicas: 2, statusReplicas: 1/2}, conditions: *written}
    want: Progressing
    detail: 1/2
  - note: both are ready
    status: {observedGeneration: 1, version: 0.140.0, scale: {replicas: 2, statusReplicas: 2/2}, conditions: *written}
    want: Synced
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: failed
    status: {observedGeneration: 2, conditions: [{type: Ready, status: "False", reason: ReconcileError, observedGeneration: 2}]}
    want: Error
  - {note: a release without conditions, status: {version: 0.100.0, scale: {replicas: 2, statusReplicas: 2/2}}, want: NoGeneration}
  - {note: unmanaged, generation: 3, spec: {managementState: unmanaged}, want: Suspended}
- name: a collector starts on every node
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  healthy: true
  steps:
  - note: the operator has not seen its own DaemonSet
    spec: {mode: daemonset, replicas: 1}
    status:
      observedGeneration: 1
      version: 0.140.0
      conditions: [{type: Ready, status: "False", reason: StatusUpdateFailed, observedGeneration: 1}]
    want: Progressing
  - note: the DaemonSet has no status
    status: {observedGeneration: 1, version: 0.140.0, scale: {statusReplicas: 0/0}, conditions: *written}
    want: Progressing
  - note: ready
    status: {observedGeneration: 1, version: 0.140.0, scale: {replicas: 3, statusReplicas: 3/3}, conditions: *written}
    want: Synced
- name: a sidecar has no pods of its own
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  healthy: true
  steps:
  - {note: created, spec: {mode: sidecar, replicas: 1}, want: NeverSynced}
  - {note: reconciled, status: {observedGeneration: 1, version: 0.140.0, scale: {}, conditions: *written}, want: Synced}
- name: a second ClusterObservability waits for the first to go
  apiVersion: opentelemetry.io/v1alpha1
  kind: ClusterObservability
  steps:
  - {note: in conflict, status: {observedGeneration: 1, phase: Conflicted}, want: Error}
  - {note: starting, status: {observedGeneration: 1, phase: Pending}, want: Progressing}
  - {note: ready, status: {observedGeneration: 1, phase: Ready}, want: Synced}
- name: a target allocator leaves it to its Deployment
  apiVersion: opentelemetry.io/v1alpha1
  kind: TargetAllocator
  also: [OpAMPBridge]
  steps:
  - {note: created, want: Exists}
