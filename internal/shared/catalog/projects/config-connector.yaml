title: Config Connector
entries:
- group: "*.cnrm.cloud.google.com"
  proof: Generation
  rules:
    failed:
    # A dependency that is missing or not ready may be part of the same push.
    - {condition: Ready, status: "False", reasons: ["*Failed", DependencyInvalid, ManagementConflict, Unmanaged]}
    synced:
    - {condition: Ready}
- group: core.cnrm.cloud.google.com
  kinds: [ConfigConnector, ConfigConnectorContext]
  proof: Generation
  notes: &notes
  - Releases that write no observedGeneration are at best Unknown.
  rules: &healthy
    failed:
    - {field: status.errors, present: true, detail: "{status.errors}"}
    synced:
    - {field: status.healthy, detail: waiting to be healthy}
- group: customize.core.cnrm.cloud.google.com
  proof: Generation
  notes: *notes
  rules: *healthy
- group: core.cnrm.cloud.google.com
  kinds: [ServiceMapping]
  proof: Existence
