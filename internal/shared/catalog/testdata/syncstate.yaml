- name: a binding comes before its kind and its permission
  apiVersion: config.syncstate.dev/v1alpha1
  kind: SyncStateBinding
  steps:
  - {note: created, want: NeverSynced}
  - note: no CRD
    status: {conditions: [{type: Ready, status: "False", reason: KindNotServed, observedGeneration: 1}]}
    want: Progressing
    evidence: {inconclusive: true}
  - note: no role
    status: {conditions: [{type: Ready, status: "False", reason: MissingPermission, observedGeneration: 1}]}
    want: Error
  - {note: served, status: {conditions: [{type: Ready, status: "True", reason: Bound, observedGeneration: 1}]}, want: Synced}
  - {note: edited, generation: 2, want: GenerationBehind}
  - note: a typo
    status: {conditions: [{type: Ready, status: "False", reason: InvalidExpression, observedGeneration: 2}]}
    want: Error
    stalled: true
