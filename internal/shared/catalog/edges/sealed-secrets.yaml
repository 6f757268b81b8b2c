entries:
- group: bitnami.com
  kinds: [SealedSecret]
  edges:
  - {type: Produces, kind: Secret, name: "{metadata.name}"}
