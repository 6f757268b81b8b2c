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
  - {note: ready, status: {conditions: [{type: Ready, status: "True"}, {type: Progressing, status: "True"}]}, want: PhaseOnly}
  - note: stuck
    status: {conditions: [{type: Ready, status: "True"}, {type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]}
    want: Error
