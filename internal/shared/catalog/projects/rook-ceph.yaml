title: Rook Ceph
entries:
- group: ceph.rook.io
  kinds: [CephCluster]
  proof: Generation
  notes: ["An external cluster reports no generation, and is judged by its phase."]
  rules:
    generation:
      successOnly: true
      except: [{field: spec.external.enable}]
    # The phase names the condition that was written last, even a False one, and the health check writes Ready at any time.
    failed:
    - {condition: Progressing, status: "False", reasons: [ClusterProgressing]}
    - {field: status.state, values: [Error]}
    working:
    - {condition: Progressing}
    - {field: status.ceph.health, values: [HEALTH_ERR], detail: Ceph reports HEALTH_ERR.}
    synced:
    - {field: status.phase, values: [Ready, Connected]}
    detail: "{status.message|status.phase}"
- group: ceph.rook.io
  kinds:
  - CephBlockPool
  - CephBucketNotification
  - CephBucketTopic
  - CephClient
  - CephFilesystem
  - CephFilesystemMirror
  - CephFilesystemSubVolumeGroup
  - CephNFS
  - CephNVMeOFGateway
  - CephObjectRealm
  - CephObjectStore
  - CephObjectStoreAccount
  - CephObjectZone
  - CephObjectZoneGroup
  - CephRBDMirror
  proof: Generation
  rules:
    generation: {successOnly: true}
    failed: &failed
    - {field: status.phase, values: [Failure, Failed, ReconcileFailed]}
    synced: &ready
    - {field: status.phase, values: [Ready, Connected]}
    detail: "{status.phase}"
- group: ceph.rook.io
  kinds: [CephObjectStoreUser]
  proof: Generation
  notes: ["One that was never created stays Progressing, since the operator reports a failure, with no cause, while the store starts."]
  rules:
    generation: {successOnly: true}
    failed:
    - {field: status.phase, values: [ReconcileFailed], and: [{field: status.observedGeneration, atLeast: "1"}]}
    synced: *ready
    detail: "{status.phase}"
- group: ceph.rook.io
  kinds: [CephCOSIDriver]
  proof: Existence
- group: ceph.rook.io
  kinds: [CephBlockPoolRadosNamespace]
  proof: State
  rules:
    failed: *failed
    synced: *ready
    detail: "{status.phase}"
- group: objectbucket.io
  kinds: [ObjectBucketClaim]
  proof: State
  rules:
    failed:
    - {field: status.phase, values: [Failed]}
    synced:
    - {field: status.phase, values: [Bound]}
    detail: "{status.phase}"
