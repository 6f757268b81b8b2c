- name: a Bundle waits for its source, and fails after a change
  apiVersion: trust.cert-manager.io/v1alpha1
  kind: Bundle
  steps: &steps
  - {note: created, want: NeverSynced}
  - note: its Secret is not issued yet
    status: {conditions: [{type: Synced, status: "False", reason: SourceNotFound, observedGeneration: 1}]}
    want: Progressing
  - {note: written, status: {conditions: [{type: Synced, status: "True", reason: Synced, observedGeneration: 1}]}, want: Synced}
  - {note: a Secret target is added, generation: 2, want: GenerationBehind}
  - note: those are turned off
    status: {conditions: [{type: Synced, status: "False", reason: SecretTargetsDisabled, observedGeneration: 2}]}
    want: Error
  - note: they are on, and one cannot be written
    status: {conditions: [{type: Synced, status: "False", reason: SyncSecretTargetFailed, observedGeneration: 2}]}
    want: Error
- {name: a ClusterBundle does the same, apiVersion: trust-manager.io/v1alpha2, kind: ClusterBundle, steps: *steps}
