- name: a Pipeline is applied with its buffer service
  apiVersion: numaflow.numaproj.io/v1alpha1
  kind: Pipeline
  healthy: true
  steps:
  - note: the buffer service is starting
    status:
      observedGeneration: 1
      phase: Failed
      message: isbsvc not healthy
      conditions: [{type: Deployed, status: "False", reason: ReconcileFixedResourcesFailed}]
    want: Progressing
  - note: vertices are starting
    status:
      observedGeneration: 1
      phase: Running
      conditions: [&deployed {type: Deployed, status: "True"}, {type: VerticesHealthy, status: "False", reason: Unavailable}]
    want: Progressing
  - note: running
    status: {observedGeneration: 1, phase: Running, conditions: [*deployed, {type: VerticesHealthy, status: "True"}]}
    want: Synced
- name: a trial upgrade runs and is rejected
  apiVersion: numaflow.numaproj.io/v1alpha1
  kind: Pipeline
  steps:
  - {note: running, status: {observedGeneration: 1, phase: Running, conditions: [*deployed]}, want: Synced}
  - {note: assessed, metadata: {labels: {numaplane.numaproj.io/progressive-result-state: failed}}, want: Error, detail: Numaplane}
- name: a MonoVertex fails, is fixed and is paused
  apiVersion: numaflow.numaproj.io/v1alpha1
  kind: MonoVertex
  steps:
  - {note: invalid, status: {observedGeneration: 1, phase: Failed, message: no sink is defined}, want: Error, detail: no sink}
  - {note: corrected, generation: 2, want: GenerationBehind}
  - note: starting
    status: {observedGeneration: 2, phase: Running, desiredReplicas: 1, conditions: &fine [*deployed, {type: PodsHealthy, status: "True"}]}
    want: Progressing
  - note: crashing
    status:
      observedGeneration: 2
      phase: Running
      conditions: [*deployed, {type: PodsHealthy, status: "False", reason: PodCrashLoopBackOff}]
    want: Error
  - note: ready
    status: {observedGeneration: 2, phase: Running, desiredReplicas: 1, updatedReadyReplicas: 1, conditions: *fine}
    want: Synced
  - {note: paused, generation: 3, status: {observedGeneration: 3, phase: Paused, conditions: *fine}, want: Suspended}
  - {note: resumed, generation: 4, want: GenerationBehind}
- name: a Pipeline of an older release waits for its buffer service
  apiVersion: numaflow.numaproj.io/v1alpha1
  kind: Pipeline
  healthy: true
  steps:
  - {note: release 1.2, status: {observedGeneration: 1, phase: Failed, message: ISB Service not ready.}, want: Progressing}
  - {note: release 1.3, status: {observedGeneration: 1, phase: Failed, message: ISB Service not healthy.}, want: Progressing}
  - {note: running, status: {observedGeneration: 1, phase: Running, conditions: [*deployed]}, want: Synced}
- name: a ServingPipeline starts and is given a bad spec
  apiVersion: numaflow.numaproj.io/v1alpha1
  kind: ServingPipeline
  steps:
  - note: the buffer service is starting
    status:
      observedGeneration: 1
      phase: Failed
      message: isbsvc not healthy
      conditions: [&configured {type: Configured, status: "True"}, {type: Deployed, status: "False", reason: ReconcileFixedResourcesFailed}]
    want: Progressing
  - {note: the server is starting, status: {observedGeneration: 1, phase: Failed, conditions: [*configured, *deployed]}, want: Progressing}
  - {note: running, status: {observedGeneration: 1, phase: Running, conditions: [*configured, *deployed]}, want: Synced}
  - note: refused
    generation: 2
    status:
      observedGeneration: 2
      phase: Failed
      conditions: [{type: Configured, status: "False", reason: InvalidSpec}, {type: Deployed, status: Unknown}]
    want: Error
