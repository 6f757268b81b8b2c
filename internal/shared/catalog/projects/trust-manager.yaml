title: trust-manager
entries:
- group: trust.cert-manager.io
  kinds: [Bundle]
  proof: Generation
  caveats: &caveats
  - A change inside a source, or a new namespace, may not have been taken up yet.
  notes: &notes
  - A bundle whose source is missing is progressing, since a Certificate may be about to write it.
  rules: &bundle
    generation: {from: Conditions}
    failed:
    - {condition: Synced, status: "False", reasons: ["*Failed", "*Error", SecretTargetsDisabled]}
    synced:
    - {condition: Synced}
- group: trust-manager.io
  kinds: [ClusterBundle]
  proof: Generation
  caveats: *caveats
  notes: *notes
  rules: *bundle
