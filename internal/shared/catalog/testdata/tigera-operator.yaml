- name: Calico is installed, and its pods fail after a change
  apiVersion: operator.tigera.io/v1
  kind: Installation
  steps:
  - note: waits for its pools
    status: {conditions: [{type: Degraded, status: "True", reason: ResourceNotFound, observedGeneration: 1}]}
    want: Progressing
  - {note: ready, status: {conditions: [{type: Ready, status: "True", reason: AllObjectsAvailable, observedGeneration: 1}]}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - {note: crashing, status: {conditions: [{type: Degraded, status: "True", reason: PodFailure, observedGeneration: 2}]}, want: Error}
- name: a status has the generation of its Installation
  apiVersion: operator.tigera.io/v1
  kind: TigeraStatus
  steps:
  - {note: rolling out, status: {conditions: [{type: Progressing, status: "True", observedGeneration: 4}]}, want: Progressing}
  - {note: available, status: {conditions: [{type: Available, status: "True", observedGeneration: 4}]}, want: PhaseOnly}
- name: an edit is noted beside the previous state
  apiVersion: operator.tigera.io/v1
  kind: Installation
  steps:
  - note: noted
    generation: 2
    status: {conditions: [{type: Ready, status: "True", observedGeneration: 2}]}
    want: PhaseOnly
    evidence: {proof: WriteOrder}
