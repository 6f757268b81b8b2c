title: Sealed Secrets
entries:
- group: bitnami.com
  kinds: [SealedSecret]
  proof: Generation
  mayNeverReport: true
  notes: ["A controller that runs with --update-status=false writes no status."]
  rules:
    generation: {from: Field}
    # The condition has no reason, and is False only when unsealing failed.
    failed:
    - {condition: Synced, status: "False"}
    synced:
    - {condition: Synced}
