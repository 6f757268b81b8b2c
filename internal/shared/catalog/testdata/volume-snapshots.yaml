- name: a snapshot is taken
  apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshot
  also: [VolumeSnapshotContent]
  healthy: true
  steps:
  - {note: created, want: NeverSynced}
  - {note: being cut, status: {readyToUse: false}, want: Progressing}
  - note: a write conflicts
    status: {readyToUse: false, error: {message: "cannot update: the object has been modified"}}
    want: Progressing
  - {note: ready, status: {readyToUse: true}, want: PhaseOnly}
- name: a group snapshot is taken at the second try
  apiVersion: groupsnapshot.storage.k8s.io/v1
  kind: VolumeGroupSnapshot
  also: [VolumeGroupSnapshotContent]
  steps:
  - {note: failed, status: {readyToUse: false, error: {message: no default class}}, want: Error, detail: no default class}
  - {note: ready, status: {readyToUse: true}, want: PhaseOnly}
