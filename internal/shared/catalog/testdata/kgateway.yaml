- name: a policy is attached, and invalid after a change
  apiVersion: gateway.kgateway.dev/v1alpha1
  kind: TrafficPolicy
  steps:
  - note: pending
    status:
      ancestors:
      - conditions:
        - &valid {type: Accepted, status: "True", reason: Valid, observedGeneration: 1}
        - {type: Attached, status: "False", reason: Pending, observedGeneration: 1}
    want: Progressing
  - note: attached
    status: {ancestors: [{conditions: [*valid, {type: Attached, status: "True", reason: Attached, observedGeneration: 1}]}]}
    want: Synced
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: invalid
    status: {ancestors: [{conditions: [{type: Accepted, status: "True", reason: Invalid, observedGeneration: 2}]}]}
    want: Error
- name: a Backend lacks its Secret
  apiVersion: gateway.kgateway.dev/v1alpha1
  kind: Backend
  steps:
  - {note: missing, status: {conditions: [{type: Accepted, status: "False", reason: Invalid}]}, want: Error}
  - {note: created, status: {conditions: [{type: Accepted, status: "True", reason: Accepted}]}, want: PhaseOnly}
