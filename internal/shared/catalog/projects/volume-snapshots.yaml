title: Volume snapshots
entries:
- group: snapshot.storage.k8s.io
  kinds: [VolumeSnapshot, VolumeSnapshotContent]
  proof: State
  rules: &snapshot
    generation: {from: None}
    failed:
    # Errors are retried. A conflict between the two controllers is recorded as one too, during many a healthy snapshot.
    - field: status.error.message
      except: ["*the object has been modified*"]
      and: [{field: status.readyToUse, not: true}]
      detail: "{status.error.message}"
    synced:
    - {field: status.readyToUse, detail: not ready to use yet, proves: Ended}
- group: snapshot.storage.k8s.io
  kinds: [VolumeSnapshotClass]
  proof: Existence
- group: groupsnapshot.storage.k8s.io
  kinds: [VolumeGroupSnapshot, VolumeGroupSnapshotContent]
  proof: State
  rules: *snapshot
- group: groupsnapshot.storage.k8s.io
  kinds: [VolumeGroupSnapshotClass]
  proof: Existence
