- name: a secret's path is corrected
  apiVersion: secrets.hashicorp.com/v1beta1
  kind: VaultStaticSecret
  steps:
  - {note: created, want: NeverSynced}
  - note: denied
    status:
      lastGeneration: 1
      conditions:
      - {type: SecretSynced, status: "False", reason: Synced, message: permission denied, observedGeneration: 1}
      - &notReady {type: Ready, status: "False", reason: Ready, observedGeneration: 1}
    want: Error
    detail: permission denied
  - {note: corrected, generation: 2, want: GenerationBehind}
  - {note: written, status: {lastGeneration: 2, conditions: [&ready {type: Ready, status: "True", observedGeneration: 2}]}, want: Synced}
- name: a release without conditions issues a certificate
  apiVersion: secrets.hashicorp.com/v1beta1
  kind: VaultPKISecret
  steps:
  - {note: failed, status: {lastGeneration: 1, valid: false, error: K8sClientError}, want: Error}
  - {note: issued, status: {lastGeneration: 1, valid: true, error: ""}, want: Synced}
- name: a connection is corrected
  apiVersion: secrets.hashicorp.com/v1beta1
  kind: VaultConnection
  steps:
  - {note: unreachable, status: {valid: false, conditions: [*notReady]}, want: Error}
  - {note: corrected, generation: 2, want: GenerationBehind}
  - {note: valid, status: {valid: true, conditions: [*ready]}, want: Synced}
  - {note: invalid in a release without conditions, status: {valid: false}, want: Error}
  - {note: valid there, status: {valid: true}, want: PhaseOnly}
