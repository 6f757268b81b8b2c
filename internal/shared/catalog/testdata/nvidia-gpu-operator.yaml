- name: the drivers start
  apiVersion: nvidia.com/v1
  kind: ClusterPolicy
  healthy: true
  steps:
  - note: starting
    status:
      state: notReady
      conditions: [&notReady {type: Ready, status: "False", reason: Error}, {type: Error, status: "True", reason: OperandNotReady}]
    want: Progressing
  - {note: ready, status: {state: ready, conditions: [{type: Ready, status: "True"}, {type: Error, status: "False"}]}, want: PhaseOnly}
- name: two drivers select the same node
  apiVersion: nvidia.com/v1alpha1
  kind: NVIDIADriver
  steps:
  - note: conflict
    status: {state: notReady, conditions: [*notReady, {type: Error, status: "True", reason: ConflictingNodeSelector}]}
    want: Error
- name: a second ClusterPolicy is ignored
  apiVersion: nvidia.com/v1
  kind: ClusterPolicy
  steps:
  - {note: ignored, status: {state: ignored}, want: Error}
