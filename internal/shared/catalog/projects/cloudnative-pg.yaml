title: CloudNativePG
entries:
- group: postgresql.cnpg.io
  kinds: [Cluster]
  proof: State
  notes:
  - The operator notes a new image while the cluster is still healthy on the old one. So after an edit a cluster is Unknown until it has become ready anew.
  - One that takes its image from a catalog is at best Unknown, since nothing in it dates an edit of the catalog.
  rules:
    generation:
      from: None
      provenBy:
      - expression: |-
          !self.?spec.?imageCatalogRef.hasValue() && (self.metadata.generation == 1 ||
            self.?status.?conditions.orValue([]).exists(ready, ready.type == "Ready" && has(ready.lastTransitionTime) &&
              self.metadata.?managedFields.orValue([]).all(write,
                !("f:spec" in write.?fieldsV1.orValue({})) || write.?time.orValue("") <= ready.lastTransitionTime)))
    suspended:
    - {field: 'metadata.annotations.cnpg\.io/hibernation', values: ["on"], detail: The cluster is set to hibernate.}
    - {field: 'metadata.annotations.cnpg\.io/reconciliationLoop', values: [disabled], detail: Reconciliation is disabled.}
    failed:
    # Ready is False through every rolling update, so only the phase shows a failure.
    - field: status.phase
      values:
      - "Cluster is unrecoverable*"
      - "Cluster cannot *"
      - "Cluster has incomplete *"
      - "Unable to create *"
      - Invalid cluster definition
    working:
    - {condition: cnpg.io/hibernation}
    synced:
    - {field: status.phase, values: [Cluster in healthy state]}
    - {condition: Ready, ifPresent: true}
    # With no generation, these are what shows a change that the operator has not seen.
    - field: status.readyInstances|0
      equals: spec.instances|1
      detail: "{status.readyInstances|0} instances are ready, and {spec.instances|1} are wanted."
    - field: status.image
      equals: spec.imageName|status.image
      ifPresent: true
      detail: &newImage The operator has not taken up the new image yet.
    - field: status.pgDataImageInfo.majorVersion
      equals: spec.imageCatalogRef.major|status.pgDataImageInfo.majorVersion
      ifPresent: true
      detail: *newImage
    # The operator notes the image before it leaves the healthy phase. The data keeps the old one through a major upgrade.
    - {field: status.pgDataImageInfo.image, equals: status.image, ifPresent: true, detail: The data has not been upgraded yet.}
    detail: "{status.phase}. {status.phaseReason}"
- group: postgresql.cnpg.io
  kinds: [Database, DatabaseRole, Publication, Subscription]
  proof: Generation
  rules:
    generation: {successOnly: true}
    failed:
    - {field: status.applied, values: ["false"]}
    synced:
    - {field: status.applied}
    detail: "{status.message}"
- group: postgresql.cnpg.io
  kinds: [Backup]
  proof: State
  rules:
    failed:
    - {field: status.phase, values: [failed], final: true, proves: Ended}
    - {field: status.phase, values: [walArchivingFailing, invalid backup definition]}
    synced:
    - {field: status.phase, values: [completed], proves: Ended}
    detail: "{status.error|status.phase}"
- group: postgresql.cnpg.io
  kinds: [Pooler]
  proof: State
  rules:
    # The status counts pods whether or not they are ready.
    delegates: true
    failed:
    - {field: status.phase, values: [failed]}
    synced:
    # Older releases have no phase. A paused PgBouncer is what the spec asks for.
    - {field: status.phase, values: [active, paused], ifPresent: true, and: [{field: status, present: true}]}
    - {field: status.instances|0, equals: spec.instances|1, detail: "{status.instances|0} pods exist, and {spec.instances|1} are wanted."}
    detail: "{status.phaseReason}"
- group: postgresql.cnpg.io
  kinds: [ScheduledBackup]
  proof: Existence
  rules:
    suspended:
    - {field: spec.suspend}
    failed:
    - {field: status.error, present: true, detail: "{status.error}"}
- group: postgresql.cnpg.io
  kinds: [ImageCatalog, ClusterImageCatalog, FailoverQuorum]
  proof: Existence
