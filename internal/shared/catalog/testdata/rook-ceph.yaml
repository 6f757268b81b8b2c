- name: a cluster starts, and fails after a change
  apiVersion: ceph.rook.io/v1
  kind: CephCluster
  steps:
  - note: starting
    status:
      phase: Progressing
      state: Creating
      conditions: [&progressing {type: Progressing, status: "True", reason: ClusterProgressing}]
    want: Progressing
  - note: the health check says Ready during the reconcile
    status: {phase: Ready, state: Created, conditions: [*progressing, &ready {type: Ready, status: "True", reason: ClusterCreated}]}
    want: Progressing
  - note: ready
    status: {observedGeneration: 1, phase: Ready, state: Created, ceph: {health: HEALTH_WARN}, conditions: [*ready]}
    want: Synced
  - {note: unhealthy, status: {observedGeneration: 1, phase: Ready, state: Created, ceph: {health: HEALTH_ERR}}, want: Progressing}
  - {note: Ceph cannot be reached, status: {observedGeneration: 1, phase: Ready, state: Error}, want: Error}
  - note: a change fails under the old number, and the health check says Ready
    generation: 2
    status:
      observedGeneration: 1
      phase: Ready
      state: Created
      conditions: [{type: Progressing, status: "False", reason: ClusterProgressing, message: unsupported version}, *ready]
    want: Error
    detail: unsupported version
- name: an external cluster is connected
  apiVersion: ceph.rook.io/v1
  kind: CephCluster
  healthy: true
  steps:
  - {note: connecting, spec: {external: {enable: true}}, status: {phase: Connecting, state: Connecting}, want: Progressing}
  - {note: connected, status: {phase: Connected, state: Connected}, want: PhaseOnly}
- name: a pool is created, and a change fails
  apiVersion: ceph.rook.io/v1
  kind: CephBlockPool
  also: [CephClient, CephFilesystem, CephObjectStore]
  steps:
  - {note: creating, status: {phase: Progressing}, want: Progressing}
  - {note: ready, status: {observedGeneration: 1, phase: Ready}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - {note: fails under the old number, status: {observedGeneration: 1, phase: Failure}, want: Error}
- name: a user waits for its store, and a change fails
  apiVersion: ceph.rook.io/v1
  kind: CephObjectStoreUser
  steps:
  - {note: the store is starting, status: {phase: ReconcileFailed}, want: Progressing}
  - {note: created, status: {observedGeneration: 1, phase: Ready}, want: Synced}
  - {note: fails under the old number, generation: 2, status: {observedGeneration: 1, phase: ReconcileFailed}, want: Error}
- name: a change of an account fails
  apiVersion: ceph.rook.io/v1
  kind: CephObjectStoreAccount
  steps:
  - {note: fails under the old number, generation: 2, status: {observedGeneration: 1, phase: ReconcileFailed}, want: Error}
- name: a RADOS namespace fails and is then created
  apiVersion: ceph.rook.io/v1
  kind: CephBlockPoolRadosNamespace
  steps:
  - {note: failed, status: {phase: Failure}, want: Error}
  - {note: ready, status: {phase: Ready}, want: PhaseOnly}
- name: a bucket is claimed
  apiVersion: objectbucket.io/v1alpha1
  kind: ObjectBucketClaim
  healthy: true
  steps:
  - {note: pending, status: {phase: Pending}, want: Progressing}
  - {note: bound, status: {phase: Bound}, want: PhaseOnly}
