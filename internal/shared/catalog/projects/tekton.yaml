title: Tekton
members:
- TektonConfig.operator.tekton.dev
- TektonPipeline.operator.tekton.dev
entries:
- group: tekton.dev
  kinds: [PipelineRun, TaskRun, CustomRun]
  proof: State
  rules:
    # The schema has observedGeneration, and runs never fill it in.
    generation: {from: None}
    suspended:
    - {field: spec.status, values: [PipelineRunPending, TaskRunPending], detail: The run is pending until spec.status is cleared.}
    failed: &failed
    - {condition: Succeeded, status: "False", final: true, proves: Ended}
    synced: &succeeded
    - {condition: Succeeded, proves: Ended}
- group: resolution.tekton.dev
  kinds: [ResolutionRequest]
  proof: State
  rules:
    generation: {from: None}
    failed: *failed
    synced: *succeeded
- group: tekton.dev
  kinds: [Pipeline, Task, ClusterTask, StepAction, VerificationPolicy]
  proof: Existence
- group: triggers.tekton.dev
  kinds: [EventListener]
  proof: State
  rules:
    generation: {from: None}
    failed:
    - {condition: Progressing, status: "False", reasons: [ProgressDeadlineExceeded]}
    # The conditions of its workload are copied, and Ready stays True while that rolls out.
    synced:
    - {condition: Ready}
    - {condition: Progressing, reasons: [NewReplicaSetAvailable], ifPresent: true}
    - {condition: ConfigurationsReady, ifPresent: true}
    - {condition: RoutesReady, ifPresent: true}
- group: triggers.tekton.dev
  kinds: [Trigger, TriggerBinding, ClusterTriggerBinding, TriggerTemplate, Interceptor, ClusterInterceptor]
  proof: Existence
- group: operator.tekton.dev
  proof: State
  notes: ["The operator gives the reason Error while it installs too, so a failure stays Progressing, with its cause as the detail."]
  rules:
    generation: {from: None}
    synced:
    - {condition: Ready}
