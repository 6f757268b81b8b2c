title: MinIO Operator
entries:
- group: minio.min.io
  kinds: [Tenant]
  proof: State
  notes: ["Some failures put their error's text in status.currentState, and are progressing with that text as the detail."]
  rules:
    generation: {from: None}
    failed:
    - field: status.currentState
      values:
      - Another MinIO Tenant already exists*
      - Can't modify server count*
      - Different versions across MinIO Pools
      - Pool Decommissioning Not Allowed
      - Statefulset not controlled by operator
      - Tenant credentials are not set properly
    synced:
    - {field: status.currentState, values: [Initialized]}
    - {field: status.availableReplicas, atLeast: "1", detail: no server is available yet}
    # Health is red while the servers start.
    - {field: status.healthStatus, values: [green], ifPresent: true, detail: "its health is {status.healthStatus}"}
    detail: "{status.currentState}"
