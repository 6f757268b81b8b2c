- name: a Workflow is held, and succeeds
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  healthy: true
  steps:
  - {note: submitted, want: NeverSynced}
  - {note: running, generation: 2, status: {phase: Running}, want: Progressing}
  - {note: held, generation: 3, spec: {suspend: true}, want: Suspended}
  - {note: its last step ends all the same, generation: 4, status: {phase: Succeeded}, want: PhaseOnly}
- name: a Workflow fails
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  steps:
  - note: Completed comes with failure too
    status: {phase: Failed, message: child 'build' failed, conditions: [{type: Completed, status: "True"}]}
    want: Error
    stalled: true
    detail: build
- name: a schedule is corrected and suspended
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  steps:
  - {note: created, want: Exists}
  - {note: malformed, status: {conditions: [{type: SpecError, status: "True", message: cron schedule is malformed}]}, want: Error}
  - {note: corrected, generation: 3, status: {phase: Active, conditions: []}, want: Exists}
  - {note: suspended, generation: 4, spec: {suspend: true}, want: Suspended}
