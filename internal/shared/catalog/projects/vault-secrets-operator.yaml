title: Vault Secrets Operator
entries:
- group: secrets.hashicorp.com
  kinds: [HCPVaultSecretsApp, VaultDynamicSecret, VaultPKISecret, VaultStaticSecret]
  proof: Generation
  notes: ["Releases without conditions report most failures only as events."]
  rules:
    generation: {from: Field, path: status.lastGeneration}
    failed:
    # SecretSynced has the cause.
    - {condition: SecretSynced, status: "False", and: [&notReady {condition: Ready, status: "False"}]}
    - *notReady
    - {field: status.error, present: true, detail: "{status.error}"}
    synced:
    - {field: status.lastGeneration, atLeast: "1"}
    - {condition: Ready, ifPresent: true}
- group: secrets.hashicorp.com
  kinds: [HCPAuth, SecretTransformation, VaultAuth, VaultConnection]
  proof: State
  rules:
    generation: {from: Conditions}
    failed:
    - {<<: *notReady, detail: "{status.error}"}
    - field: status.error
      present: true
      or: [{field: status.valid, values: ["false"]}]
      and: [{condition: Ready, status: "*", not: true}]
      detail: "{status.error}"
    synced:
    - {field: status.valid}
    - {condition: Ready, ifPresent: true}
- group: secrets.hashicorp.com
  kinds: [VaultAuthGlobal]
  proof: Existence
