title: Argo Workflows
entries:
- group: argoproj.io
  kinds: [Workflow]
  proof: State
  rules:
    generation: {from: None}
    suspended:
    - field: spec.suspend
      and: [{field: status.phase, except: [Succeeded, Failed, Error], ifPresent: true}]
      detail: spec.suspend is set
    failed:
    - {field: status.phase, values: [Failed, Error], final: true, proves: Ended}
    synced:
    - {field: status.phase, values: [Succeeded], proves: Ended}
    detail: "{status.message|status.phase}"
- group: argoproj.io
  kinds: [CronWorkflow]
  proof: Existence
  notes:
  - It does not answer for the Workflows that it starts.
  - A failure to submit one shows until the next scheduled run succeeds in doing so.
  rules:
    generation: {from: None}
    suspended:
    - {field: spec.suspend, detail: spec.suspend is set}
    - {field: status.phase, values: [Stopped], detail: its stop strategy has ended the schedule}
    failed:
    - {condition: SpecError}
    - {condition: SubmissionError}
- group: argoproj.io
  kinds:
  - ClusterWorkflowTemplate
  - WorkflowArtifactGCTask
  - WorkflowEventBinding
  - WorkflowTaskResult
  - WorkflowTaskSet
  - WorkflowTemplate
  proof: Existence
