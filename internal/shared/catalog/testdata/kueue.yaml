- name: a queue waits for its flavor and is held
  apiVersion: kueue.x-k8s.io/v1beta2
  kind: ClusterQueue
  also: [LocalQueue]
  steps:
  - {note: created, want: NeverSynced}
  - note: no flavor yet
    status: {conditions: [{type: Active, status: "False", reason: FlavorNotFound, observedGeneration: 1}]}
    want: Progressing
  - {note: active, status: &active {conditions: [{type: Active, status: "True", reason: Ready, observedGeneration: 1}]}, want: Synced}
  - {note: held, generation: 2, spec: {stopPolicy: Hold}, want: Suspended}
- name: a worker cluster is reached at the second try
  apiVersion: kueue.x-k8s.io/v1beta2
  kind: MultiKueueCluster
  steps:
  - note: refused
    status: {conditions: [{type: Active, status: "False", reason: ClientConnectionFailed, observedGeneration: 1}]}
    want: Error
  - {note: connected, status: *active, want: Synced}
- name: a workload is queued, preempted and finished
  apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  healthy: true
  steps:
  - note: queued
    status: {conditions: [{type: QuotaReserved, status: "False", message: no unused quota}]}
    want: Progressing
    detail: no unused
  - {note: admitted, status: {conditions: [&admitted {type: Admitted, status: "True"}]}, want: PhaseOnly}
  - {note: preempted, status: {conditions: [*admitted, {type: Evicted, status: "True", reason: Preempted}]}, want: Progressing}
  - {note: finished, status: {conditions: [*admitted, {type: Finished, status: "True", reason: Succeeded}]}, want: PhaseOnly}
- name: a workload is deactivated and fails
  apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  steps:
  - {note: deactivated, spec: {active: false}, want: Suspended}
  - {note: failed, status: {conditions: [*admitted, {type: Finished, status: "True", reason: Failed}]}, want: Error, stalled: true}
- name: a queue has two checks that exclude each other
  apiVersion: kueue.x-k8s.io/v1beta2
  kind: ClusterQueue
  steps:
  - note: refused
    status: {conditions: [{type: Active, status: "False", reason: MultiKueueWithProvisioningRequest, observedGeneration: 1}]}
    want: Error
