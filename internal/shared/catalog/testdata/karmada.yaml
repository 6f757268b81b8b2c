- name: a workload reaches its cluster, and is refused there after a change
  apiVersion: work.karmada.io/v1alpha2
  kind: ResourceBinding
  also: [ClusterResourceBinding]
  steps:
  - {note: no cluster fits, status: {conditions: [{type: Scheduled, status: "False", reason: NoClusterFit}]}, want: Error}
  - note: scheduled
    status:
      schedulerObservedGeneration: 1
      conditions: &partly [&scheduled {type: Scheduled, status: "True"}, {type: FullyApplied, status: "False", reason: FullyAppliedFailed}]
    want: Progressing
  - note: starting
    status:
      schedulerObservedGeneration: 1
      aggregatedStatus: [{clusterName: east, applied: true, health: Unhealthy}]
      conditions: &fully [*scheduled, {type: FullyApplied, status: "True"}]
    want: Progressing
    detail: east
  - note: ready
    status: {schedulerObservedGeneration: 1, aggregatedStatus: [{clusterName: east, applied: true, health: Healthy}], conditions: *fully}
    want: Synced
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: refused
    status: {schedulerObservedGeneration: 2, aggregatedStatus: [{clusterName: east, appliedMessage: it is forbidden}], conditions: *partly}
    want: Error
    detail: "east: it is forbidden"
- name: a Work is refused, applied and held
  apiVersion: work.karmada.io/v1alpha1
  kind: Work
  steps:
  - {note: refused, status: {conditions: [{type: Applied, status: "False", reason: AppliedFailed}]}, want: Error}
  - {note: applied, status: {conditions: [{type: Applied, status: "True", reason: AppliedSuccessful}]}, want: PhaseOnly}
  - {note: held, spec: {suspendDispatching: true}, want: Suspended}
- name: a member cluster is lost
  apiVersion: cluster.karmada.io/v1alpha1
  kind: Cluster
  steps:
  - {note: ready, status: {conditions: [{type: Ready, status: "True", reason: ClusterReady}]}, want: PhaseOnly}
  - {note: lost, status: {conditions: [{type: Ready, status: "False", reason: ClusterNotReachable}]}, want: Error}
- name: an edit is scheduled beside the previous result
  apiVersion: work.karmada.io/v1alpha2
  kind: ResourceBinding
  steps:
  - note: scheduled
    generation: 2
    status: {schedulerObservedGeneration: 2, conditions: [{type: Scheduled, status: "True"}, {type: FullyApplied, status: "True"}]}
    want: PhaseOnly
    evidence: {proof: WriteOrder}
