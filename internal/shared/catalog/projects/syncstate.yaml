title: syncstate
entries:
- group: config.syncstate.dev
  kinds: [SyncStateBinding]
  proof: Generation
  notes:
  - One whose kind is not installed is unverified, since ready-made bindings cover more kinds than most clusters have.
  rules:
    generation: {from: Conditions}
    failed:
    - {condition: Ready, status: "False", reasons: [InvalidSpec, InvalidExpression], final: true}
    # The server checks permissions and schemas again by itself.
    - condition: Ready
      status: "False"
      reasons: [Overlap, VersionNotServed, LimitExceeded, NoStatusSubresource, FieldNotInSchema, WrongFieldType, EnumExcludesValue,
        RequiredField, PathIntoList, MissingPermission]
      retry: {minSeconds: 30}
    working:
    - {condition: Ready, status: "False", reasons: [KindNotServed], inconclusive: true}
    synced:
    - {condition: Ready}
