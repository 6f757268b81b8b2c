title: Argo Rollouts
entries:
- group: argoproj.io
  kinds: [Rollout]
  proof: Generation
  caveats:
  - A pause step is progressing, even one that waits for a promotion.
  - With spec.workloadRef, an edit of the Deployment goes unnoticed until the controller has seen it.
  - Releases before 1.0 write no phase, and are never synced.
  rules:
    generation: {from: Field}
    suspended:
    - {field: spec.paused, detail: spec.paused is set}
    failed:
    - {condition: InvalidSpec}
    - field: status.abort
      and:
      - {field: status.phase, values: [Degraded], ifPresent: true}
      # The controller notes the referenced Deployment's generation before it acts on it.
      - &workloadObserved
        field: metadata.annotations.rollout\.argoproj\.io/workload-generation
        equals: status.workloadObservedGeneration
        ifPresent: true
      final: true
    - field: status.phase
      values: [Degraded]
      or: [{condition: Progressing, status: "False", reasons: [ProgressDeadlineExceeded]}]
      and: [*workloadObserved]
    working:
    - {field: status.phase, values: [Paused], detail: "paused: {status.message}"}
    synced:
    - {field: status.phase, values: [Healthy]}
    - {<<: *workloadObserved, detail: the referenced workload's latest generation has not been observed yet}
    detail: "{status.message|status.phase}"
- group: argoproj.io
  kinds: [AnalysisRun, Experiment]
  proof: State
  rules:
    generation: {from: None}
    failed:
    - {field: status.phase, values: [Failed, Error, Inconclusive], final: true}
    synced:
    - {field: status.phase, values: [Successful]}
    detail: "{status.message|status.phase}"
- group: argoproj.io
  kinds: [AnalysisTemplate, ClusterAnalysisTemplate]
  proof: Existence
