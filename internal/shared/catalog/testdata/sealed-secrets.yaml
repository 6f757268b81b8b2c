- name: a secret that was sealed for another cluster is sealed again
  apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  steps:
  - {note: created, want: NeverSynced}
  - note: wrong key
    status: {observedGeneration: 1, conditions: [{type: Synced, status: "False", message: no key could decrypt secret (password)}]}
    want: Error
    detail: no key could decrypt
  - {note: sealed again, generation: 2, want: GenerationBehind}
  - {note: unsealed, status: {observedGeneration: 2, conditions: [{type: Synced, status: "True"}]}, want: Synced}
