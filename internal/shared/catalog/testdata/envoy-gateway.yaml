- name: a policy is accepted, and refused on one Gateway after a change
  apiVersion: gateway.envoyproxy.io/v1alpha1
  kind: BackendTrafficPolicy
  also: [ClientTrafficPolicy, EnvoyExtensionPolicy, SecurityPolicy, EnvoyProxy]
  steps:
  - {note: created, want: NeverSynced}
  - note: that another policy overrides it is only a note
    status:
      ancestors:
      - ancestorRef: &front {name: front}
        conditions:
        - &accepted1 {type: Accepted, status: "True", reason: Accepted, observedGeneration: 1}
        - {type: Overridden, status: "True", reason: Overridden, observedGeneration: 1}
    want: Synced
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: refused
    status:
      ancestors:
      - {ancestorRef: *front, conditions: [&accepted2 {type: Accepted, status: "True", reason: Accepted, observedGeneration: 2}]}
      - {ancestorRef: {name: back}, conditions: [{type: Accepted, status: "False", reason: Conflicted, observedGeneration: 2}]}
    want: Error
- name: a patch finds nothing to change and is corrected
  apiVersion: gateway.envoyproxy.io/v1alpha1
  kind: EnvoyPatchPolicy
  steps:
  - {note: accepted, status: {ancestors: [{ancestorRef: *front, conditions: [*accepted1]}]}, want: Progressing}
  - note: no such listener
    status:
      ancestors:
      - ancestorRef: *front
        conditions: [*accepted1, {type: Programmed, status: "False", reason: ResourceNotFound, observedGeneration: 1}]
    want: Error
  - {note: corrected, generation: 2, want: GenerationBehind}
  - note: applied
    status: {ancestors: [{ancestorRef: *front, conditions: [*accepted2, {type: Programmed, status: "True", observedGeneration: 2}]}]}
    want: Synced
- name: a Backend's acceptance and refusal stand side by side
  apiVersion: gateway.envoyproxy.io/v1alpha1
  kind: Backend
  steps:
  - {note: accepted, status: {conditions: [*accepted1]}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: refused
    status: {conditions: [*accepted1, &refused {type: Invalid, status: "False", message: a loopback address, observedGeneration: 2}]}
    want: Error
    detail: loopback
  - {note: corrected, generation: 3, want: GenerationBehind}
  - {note: accepted again, status: {conditions: [{type: Accepted, status: "True", observedGeneration: 3}, *refused]}, want: Synced}
- name: an older release swaps the two types
  apiVersion: gateway.envoyproxy.io/v1alpha1
  kind: Backend
  steps:
  - {note: refused, status: {conditions: [&old {type: Accepted, status: "False", reason: Accepted, observedGeneration: 1}]}, want: Error}
  - note: accepted
    generation: 2
    status: {conditions: [*old, {type: Invalid, status: "True", reason: Accepted, observedGeneration: 2}]}
    want: Synced
