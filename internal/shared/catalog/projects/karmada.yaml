title: Karmada
entries:
- group: work.karmada.io
  kinds: [ClusterResourceBinding, ResourceBinding]
  proof: State
  rules:
    # Only scheduling has a generation. The member clusters' results follow later.
    generation: {from: Field, path: status.schedulerObservedGeneration, successOnly: true, early: true}
    failed:
    - {condition: Scheduled, status: "False", reasons: [NoClusterFit, QuotaExceeded, SchedulerError]}
    # FullyApplied is False with the same reason while it waits and when it fails.
    - some: status.aggregatedStatus
      field: appliedMessage
      present: true
      and: [{field: applied, not: true}]
      detail: "{clusterName}: {appliedMessage}"
    working:
    - {some: status.aggregatedStatus, field: health, values: [Unhealthy], detail: "it is not ready in {clusterName}"}
    - {some: status.aggregatedStatus, field: applied, not: true, detail: "it has not been applied in {clusterName}"}
    synced:
    - {condition: Scheduled}
    - {field: status.schedulerObservedGeneration, present: true, detail: it has not been scheduled yet}
    - {condition: FullyApplied}
- group: work.karmada.io
  kinds: [Work]
  proof: State
  rules:
    generation: {from: None}
    suspended:
    - {field: spec.suspendDispatching, detail: spec.suspendDispatching is set}
    failed:
    - {condition: Applied, status: "False", reasons: [AppliedFailed]}
    synced:
    - {condition: Applied}
- group: cluster.karmada.io
  kinds: [Cluster]
  proof: State
  rules:
    generation: {from: None}
    failed:
    - {condition: Ready, status: "False", reasons: [ClusterNotReachable, ClusterNotReady, "*Failed"]}
    synced:
    - {condition: Ready}
- group: policy.karmada.io
  kinds: [ClusterOverridePolicy, ClusterPropagationPolicy, OverridePolicy, PropagationPolicy]
  proof: Existence
