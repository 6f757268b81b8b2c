- name: a ScaledObject lives through the rollout of its target
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  healthy: true
  steps:
  - {note: created, want: NeverSynced}
  - note: conditions initialized
    status: {conditions: [{type: Ready, status: Unknown}, {type: Active, status: Unknown}, {type: Fallback, status: Unknown}]}
    want: Progressing
  - note: idle
    status: &idle
      conditions:
      - {type: Ready, status: "True", reason: ScaledObjectReady}
      - {type: Active, status: "False", reason: ScalerNotActive}
      - {type: Fallback, status: "False", reason: NoFallbackFound}
    want: PhaseOnly
  - note: new pods have no metrics
    status: {conditions: [{type: Ready, status: "False", reason: HPAMetricsUnavailable}]}
    want: Progressing
    evidence: {inconclusive: true}
  - note: the same in a release that reports the autoscaler apart
    status:
      conditions:
      - {type: Ready, status: "True", reason: ScaledObjectReady}
      - {type: HPAActive, status: "False", reason: FailedGetResourceMetric}
    want: Progressing
    evidence: {inconclusive: true}
  - {note: metrics are back, status: *idle, want: PhaseOnly}
- name: a ScaledObject fails and is paused
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  steps:
  - note: no target
    status: {conditions: [{type: Ready, status: "False", reason: ScaledObjectCheckFailed, message: the target does not exist}]}
    want: Error
    detail: target does not exist
  - note: on the fallback
    status:
      conditions: [{type: Ready, status: "True", reason: ScaledObjectReady}, {type: Fallback, status: "True", reason: FallbackExists}]
    want: Error
    evidence: {proof: FirstSpec, retry: {minSeconds: 30}}
  - {note: one trigger is broken, status: {conditions: [{type: Ready, status: Unknown, reason: PartialTriggerError}]}, want: Error}
  - note: only scaling in is held
    metadata: {annotations: {autoscaling.keda.sh/paused-scale-in: "true"}}
    status: {conditions: [{type: Ready, status: "True"}, {type: Paused, status: "True", reason: ScaledObjectPaused}]}
    want: PhaseOnly
  - {note: paused, metadata: {annotations: {autoscaling.keda.sh/paused: "true"}}, want: Suspended}
  - note: paused by a release without the condition
    metadata: {annotations: {autoscaling.keda.sh/paused-replicas: "0"}}
    status: {pausedReplicaCount: 0, conditions: [{type: Ready, status: "True"}]}
    want: Suspended
- name: a ScaledJob fails, is fixed and is paused
  apiVersion: keda.sh/v1alpha1
  kind: ScaledJob
  steps:
  - {note: conditions initialized, status: {conditions: [{type: Ready, status: Unknown}]}, want: Progressing}
  - {note: broken trigger, status: {conditions: [{type: Ready, status: "False", reason: TriggerError}]}, want: Error}
  - {note: fixed, generation: 2, status: {conditions: [{type: Ready, status: "True", reason: ScaledJobReady}]}, want: PhaseOnly}
  - note: paused
    status: {conditions: [{type: Ready, status: "True"}, {type: Paused, status: "True", reason: ScaledJobPaused}]}
    want: Suspended
- name: an event source loses its destination
  apiVersion: eventing.keda.sh/v1alpha1
  kind: CloudEventSource
  also: [ClusterCloudEventSource]
  steps:
  - {note: conditions initialized, status: {conditions: [{type: Active, status: Unknown}]}, want: Progressing}
  - {note: active, status: {conditions: [{type: Active, status: "True", reason: CloudEventSourceActive}]}, want: PhaseOnly}
  - {note: cannot emit, status: {conditions: [{type: Active, status: "False", reason: CloudEventSourceFailed}]}, want: Error}
- name: a ScaledObject is edited while it is ready
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  healthy: true
  steps:
  - {note: ready, status: {conditions: [{type: Ready, status: "True"}]}, want: PhaseOnly, evidence: {proof: FirstSpec}}
  - {note: edited, generation: 2, want: NoGeneration, evidence: {}}
  - note: it reports again
    status: {conditions: [{type: Ready, status: "True"}, {type: Active, status: "True"}]}
    want: PhaseOnly
    evidence: {proof: WriteOrder}
