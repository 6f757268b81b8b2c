- name: a pending run is started and succeeds
  apiVersion: tekton.dev/v1
  kind: PipelineRun
  also: [TaskRun, CustomRun]
  healthy: true
  steps:
  - {note: pending, spec: {status: PipelineRunPending}, want: Suspended}
  - {note: running, generation: 2, spec: {}, status: {conditions: [{type: Succeeded, status: Unknown, reason: Running}]}, want: Progressing}
  - {note: done with tasks skipped, status: {conditions: [{type: Succeeded, status: "True", reason: Completed}]}, want: PhaseOnly}
- name: a run times out
  apiVersion: tekton.dev/v1
  kind: TaskRun
  steps:
  - note: timed out
    status: {conditions: [{type: Succeeded, status: "False", reason: TaskRunTimeout, message: not finished within 1h}]}
    want: Error
    stalled: true
    detail: within 1h
- name: a reference is resolved
  apiVersion: resolution.tekton.dev/v1beta1
  kind: ResolutionRequest
  healthy: true
  steps:
  - {note: created, want: NeverSynced}
  - {note: resolved, status: {conditions: [{type: Succeeded, status: "True"}]}, want: PhaseOnly}
- name: a resolution fails
  apiVersion: resolution.tekton.dev/v1beta1
  kind: ResolutionRequest
  steps:
  - {note: resolving, status: {conditions: [{type: Succeeded, status: Unknown, reason: ResolutionInProgress}]}, want: Progressing}
  - {note: failed, status: {conditions: [{type: Succeeded, status: "False", reason: ResolutionFailed}]}, want: Error, stalled: true}
- name: a listener starts, and a later rollout is stuck
  apiVersion: triggers.tekton.dev/v1beta1
  kind: EventListener
  steps:
  - {note: starting, status: {conditions: [{type: Ready, status: "False"}, {type: Progressing, status: "True"}]}, want: Progressing}
  - note: ready
    status: {conditions: [{type: Ready, status: "True"}, {type: Progressing, status: "True", reason: NewReplicaSetAvailable}]}
    want: PhaseOnly
  - note: rolling out
    generation: 2
    status: {conditions: [{type: Ready, status: "True"}, {type: Progressing, status: "True", reason: ReplicaSetUpdated}]}
    want: Progressing
  - note: stuck
    status: {conditions: [{type: Ready, status: "True"}, {type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]}
    want: Error
- name: a listener runs as a Knative Service
  apiVersion: triggers.tekton.dev/v1beta1
  kind: EventListener
  healthy: true
  steps:
  - note: Ready from the start
    status:
      conditions: [{type: Ready, status: "True"}, {type: ConfigurationsReady, status: Unknown}, {type: RoutesReady, status: Unknown}]
    want: Progressing
  - note: serving
    status: {conditions: [{type: Ready, status: "True"}, {type: ConfigurationsReady, status: "True"}, {type: RoutesReady, status: "True"}]}
    want: PhaseOnly
- name: the operator installs Tekton
  apiVersion: operator.tekton.dev/v1alpha1
  kind: TektonConfig
  also: [TektonPipeline]
  healthy: true
  steps:
  - note: its parts are starting
    status: {conditions: [{type: Ready, status: "False", reason: Error, message: a component is not ready}]}
    want: Progressing
    detail: not ready
  - {note: installed, status: {conditions: [{type: Ready, status: "True"}]}, want: PhaseOnly}
