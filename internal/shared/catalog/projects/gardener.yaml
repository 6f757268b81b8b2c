title: Gardener
members:
- BackupBucket.extensions.gardener.cloud
- BackupEntry.extensions.gardener.cloud
- Bastion.extensions.gardener.cloud
- ContainerRuntime.extensions.gardener.cloud
- ControlPlane.extensions.gardener.cloud
- DNSRecord.extensions.gardener.cloud
- Extension.extensions.gardener.cloud
- Infrastructure.extensions.gardener.cloud
- Network.extensions.gardener.cloud
- OperatingSystemConfig.extensions.gardener.cloud
- Worker.extensions.gardener.cloud
entries:
- group: extensions.gardener.cloud
  proof: Generation
  notes:
  - A provider that only asks to be called again later is recorded in the same way as one that has failed.
  rules:
    generation: &field {from: Field}
    failed:
    # The annotation asks for another attempt.
    - field: status.lastOperation.state
      values: [Error, Failed, Aborted]
      and: [{field: &operation 'metadata.annotations.gardener\.cloud/operation', present: false}]
    working:
    - {field: *operation, present: true, detail: the operation in its annotation has not been picked up}
    - &migrated {field: status.lastOperation.type, values: [Migrate, Delete]}
    - {field: status.lastError, present: true}
    synced:
    - &succeeded {field: status.lastOperation.state, values: [Succeeded]}
    detail: "{status.lastError.description|status.lastOperation.description}"
- group: extensions.gardener.cloud
  kinds: [Cluster]
  proof: Existence
- group: core.gardener.cloud
  kinds: [Shoot]
  proof: Generation
  notes:
  - With confineSpecUpdateRollout a change waits for the maintenance window unseen, so such a shoot is at best Unknown.
  rules:
    generation:
      from: Field
      # With this setting a change does not raise the generation.
      provenBy: [{field: spec.maintenance.confineSpecUpdateRollout, not: true}]
    failed:
    # The period for retries has ended. Asking for another attempt raises the generation.
    - {field: status.lastOperation.state, values: [Failed], final: true}
    - {field: status.lastOperation.state, values: [Error], since: status.retryCycleStartTime}
    working:
    - *migrated
    - {field: status.lastOperation.state, values: [Processing], since: status.retryCycleStartTime}
    # The operation succeeds without waiting for these pools.
    - field: status.inPlaceUpdates.pendingWorkerUpdates.manualInPlaceUpdate
      present: true
      detail: some worker pools wait for a manual in-place update
    synced:
    - *succeeded
    - {condition: APIServerAvailable, ifPresent: true}
    - {condition: ControlPlaneHealthy, ifPresent: true}
    - {condition: EveryNodeReady, ifPresent: true}
    - {condition: SystemComponentsHealthy, ifPresent: true}
    detail: "{status.lastErrors.description|status.lastOperation.description}"
- group: core.gardener.cloud
  kinds: [Seed, BackupBucket, BackupEntry]
  proof: Generation
  rules: &lastOperation
    generation: *field
    failed:
    - {field: status.lastOperation.state, values: [Error, Failed]}
    working: [*migrated]
    synced:
    - *succeeded
    - {condition: GardenletReady, ifPresent: true}
    - {condition: "*Healthy", ifPresent: true}
    detail: "{status.lastOperation.description}"
- group: operator.gardener.cloud
  kinds: [Garden]
  proof: Generation
  rules: *lastOperation
- group: operator.gardener.cloud
  kinds: [Extension]
  proof: Generation
  rules:
    generation: *field
    failed:
    - {condition: Installed, status: "False", reasons: ["*Failed"]}
    synced:
    - {condition: Installed}
    - {condition: "*Healthy", ifPresent: true}
- group: core.gardener.cloud
  kinds: [Project]
  proof: Generation
  rules:
    generation: *field
    failed:
    - {field: status.phase, values: [Failed]}
    synced:
    - {field: status.phase, values: [Ready]}
- group: core.gardener.cloud
  kinds: [CloudProfile, ControllerDeployment, ControllerRegistration, ExposureClass, InternalSecret, Quota, SecretBinding, ShootState]
  proof: Existence
- group: security.gardener.cloud
  kinds: [CredentialsBinding, WorkloadIdentity]
  proof: Existence
- group: resources.gardener.cloud
  kinds: [ManagedResource]
  proof: Generation
  caveats:
  - A change inside one of its Secrets may not have been applied yet.
  rules:
    generation: {from: Field, successOnly: true}
    suspended:
    - {field: 'metadata.annotations.resources\.gardener\.cloud/ignore', values: ["true", t, "1"], detail: ignored by its annotation}
    failed:
    - {condition: ResourcesApplied, status: "False"}
    working:
    - {condition: ResourcesProgressing, status: "*", and: [{condition: ResourcesProgressing, status: "False", not: true}]}
    synced:
    - {condition: ResourcesApplied}
    - {condition: ResourcesHealthy}
