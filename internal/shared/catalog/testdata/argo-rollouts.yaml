- name: a canary passes through a pause step
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  healthy: true
  steps:
  - {note: created, want: NeverSynced}
  - {note: healthy, status: {observedGeneration: "1", phase: Healthy}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: the canary starts
    status: {observedGeneration: "2", phase: Progressing, message: more replicas need to be updated}
    want: Progressing
    detail: more replicas
  - {note: pause step, status: {observedGeneration: "2", phase: Paused, message: CanaryPauseStep}, want: Progressing, detail: paused}
  - {note: promoted, status: {observedGeneration: "2", phase: Healthy}, want: Synced}
- name: one edit lowers the replicas and changes the template
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  healthy: true
  steps:
  - {note: healthy, spec: {replicas: 5}, status: {observedGeneration: "1", phase: Healthy, updatedReplicas: 5}, want: Synced}
  - note: scaling repeats the old status
    generation: 2
    spec: {replicas: 3}
    status: {observedGeneration: "2", phase: Healthy, updatedReplicas: 5}
    want: Progressing
  - {note: the canary starts, status: {observedGeneration: "2", phase: Progressing, updatedReplicas: 1}, want: Progressing}
  - {note: promoted, status: {observedGeneration: "2", phase: Healthy, updatedReplicas: 3}, want: Synced}
- name: a Rollout fails in each way
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  steps:
  - note: its Service is missing
    status:
      observedGeneration: "1"
      phase: Degraded
      conditions: [{type: InvalidSpec, status: "True", reason: InvalidSpec, message: service "web-canary" not found}]
    want: Error
    detail: web-canary
  - note: its pods do not start
    status:
      observedGeneration: "1"
      phase: Degraded
      message: "ProgressDeadlineExceeded: ReplicaSet web-5d8f has timed out progressing."
      conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]
    want: Error
    detail: timed out
  - note: an analysis aborts the next update
    generation: 2
    status: {observedGeneration: "2", phase: Degraded, abort: true, message: "RolloutAborted: Rollout aborted update to revision 2"}
    want: Error
    detail: aborted
  - {note: corrected, generation: 3, want: GenerationBehind}
  - {note: paused by hand, generation: 4, spec: {paused: true}, want: Suspended}
- name: the referenced Deployment is fixed after an abort
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  steps:
  - note: aborted
    spec: {workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
    metadata: {annotations: {rollout.argoproj.io/workload-generation: "5"}}
    status: {observedGeneration: "1", workloadObservedGeneration: "5", phase: Degraded, abort: true}
    want: Error
  - {note: the edit is noted, metadata: {annotations: {rollout.argoproj.io/workload-generation: "6"}}, want: Progressing}
  - note: healthy, as it also is after an edit that has not been noted
    status: {observedGeneration: "1", workloadObservedGeneration: "6", phase: Healthy}
    want: NoGeneration
  - {note: edited again, metadata: {annotations: {rollout.argoproj.io/workload-generation: "7"}}, want: Progressing}
- name: a run succeeds
  apiVersion: argoproj.io/v1alpha1
  kind: AnalysisRun
  also: [Experiment]
  healthy: true
  steps:
  - {note: running, generation: 2, status: {phase: Running}, want: Progressing}
  - {note: successful, generation: 5, status: {phase: Successful}, want: PhaseOnly}
- name: a run is inconclusive
  apiVersion: argoproj.io/v1alpha1
  kind: AnalysisRun
  steps:
  - {note: ended, status: {phase: Inconclusive, message: too few requests}, want: Error, stalled: true, detail: too few}
