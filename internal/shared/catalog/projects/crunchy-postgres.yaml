title: Crunchy Postgres operator
entries:
- group: postgres-operator.crunchydata.com
  kinds: [PostgresCluster]
  proof: Generation
  notes:
  - The operator reports most failures as events only, and advances the generation even when a step has failed.
  rules:
    # It counts the pods before it applies an edit.
    delegates: true
    generation: {from: Field}
    suspended:
    - {field: spec.paused}
    # The operator also pauses by itself, until a removal of the backups has been authorized.
    - {condition: Progressing, status: "False", reasons: [Paused]}
    - {field: spec.shutdown, detail: The cluster is set to shut down.}
    failed:
    - {condition: PersistentVolumeResizeError}
    synced:
    - every: status.instances
      field: readyReplicas|0
      equals: replicas|0
      and: [{field: updatedReplicas|0, equals: replicas|0}]
      detail: "Of {replicas|0} pods in instance set {name}, {updatedReplicas|0} are updated and {readyReplicas|0} are ready."
    # The operator gives a set without a name its position, such as "00".
    - every: spec.instances
      expression: >-
        self.?status.?instances.orValue([]).exists(set,
        entry.?name.orValue("") in ["", string(set.name)] && set.?replicas.orValue(0) == entry.?replicas.orValue(1))
      detail: An instance set does not have the number of pods that the spec asks for.
    - {condition: ProxyAvailable, or: [{field: spec.proxy.pgBouncer, present: false}]}
- group: postgres-operator.crunchydata.com
  kinds: [PGUpgrade]
  proof: Generation
  rules:
    generation: {from: Conditions}
    failed:
    - {condition: Succeeded, status: "False", reasons: [PGUpgradeFailed], final: true}
    - {condition: Progressing, status: "False", reasons: [PGUpgradeInvalid, PGUpgradeInvalidForCluster]}
    working:
    # Its message says what the upgrade waits for, such as the cluster's shutdown.
    - {condition: Progressing, status: "*", and: [{condition: Succeeded, not: true}]}
    synced:
    - {condition: Succeeded}
- group: postgres-operator.crunchydata.com
  kinds: [PGAdmin]
  proof: Generation
  rules:
    delegates: true
    synced:
    - {field: status.observedGeneration, present: true}
