title: trust-manager
entries:
- group: trust.cert-manager.io
  kinds: [Bundle]
  proof: Generation
  notes: &notes
  - A bundle whose source is missing is progressing, since a Certificate may be about to write it.
  - A change inside a source, or a new namespace, does not raise its generation.
  rules: &bundle
    generation: {from: Conditions}
    failed:
    - {condition: Synced, status: "False", reasons: ["*Failed", "*Error", SecretTargetsDisabled]}
    synced:
    - {condition: Synced}
- group: trust-manager.io
  kinds: [ClusterBundle]
  proof: Generation
  notes: *notes
  rules: *bundle
