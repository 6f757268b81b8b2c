title: Argo Rollouts
entries:
- group: argoproj.io
  kinds: [Rollout]
  proof: Generation
  notes:
  - A pause step is progressing, even one that waits for a promotion.
  - With spec.workloadRef, nothing shows an edit of the Deployment that the controller has yet to see, so such a Rollout is at best Unknown.
  - Releases before 1.0 write no phase, and are never synced.
  rules:
    generation: {from: Field, provenBy: [{field: spec.workloadRef, present: false}]}
    suspended:
    - {field: spec.paused, detail: spec.paused is set}
    failed:
    - {condition: InvalidSpec}
    # An edit of both the replicas and the template is first handled as scaling, which repeats the old status
    # under the new generation. So an abort is not final, and Healthy with too many replicas proves nothing.
    - field: status.phase
      values: [Degraded]
      or: [{condition: Progressing, status: "False", reasons: [ProgressDeadlineExceeded, RolloutAborted]}]
      and:
      # The controller notes the referenced Deployment's generation before it acts on it.
      - field: &noted metadata.annotations.rollout\.argoproj\.io/workload-generation
        equals: status.workloadObservedGeneration
        ifPresent: true
    working:
    - {field: status.phase, values: [Paused], detail: "paused: {status.message}"}
    # An edit of that Deployment leaves the Rollout's spec alone, so the annotation dates the work.
    - field: *noted
      present: true
      and: [{field: *noted, equals: status.workloadObservedGeneration, not: true}]
      detail: the referenced workload's latest generation has not been observed yet
    - {field: *noted, present: true, and: [{field: status.phase, except: [Healthy]}]}
    synced:
    - {field: status.phase, values: [Healthy], retry: {minSeconds: 5}}
    - {field: spec.replicas, atLeast: status.updatedReplicas|0, ifPresent: true, detail: scaling down}
    detail: "{status.message|status.phase}"
- group: argoproj.io
  kinds: [AnalysisRun, Experiment]
  proof: State
  rules:
    generation: {from: None}
    failed:
    - {field: status.phase, values: [Failed, Error, Inconclusive], final: true, proves: Ended}
    synced:
    - {field: status.phase, values: [Successful], proves: Ended}
    detail: "{status.message|status.phase}"
- group: argoproj.io
  kinds: [AnalysisTemplate, ClusterAnalysisTemplate]
  proof: Existence
