title: Kueue
entries:
- group: kueue.x-k8s.io
  kinds: [ClusterQueue, LocalQueue, AdmissionCheck, MultiKueueCluster]
  proof: Generation
  notes:
  - A queue that waits for a flavor, a check or another queue is Progressing, even if that never comes.
  rules:
    generation: {from: Conditions}
    suspended:
    - {field: spec.stopPolicy, values: [Hold, HoldAndDrain], detail: held by spec.stopPolicy}
    failed:
    - condition: Active
      status: "False"
      reasons: ["Bad*", "*Failed", "Multiple*", "NotSupported*", "*AppliedPerFlavor", MultiKueueWithProvisioningRequest]
    synced:
    - {condition: Active}
- group: kueue.x-k8s.io
  kinds: [Workload]
  proof: State
  caveats:
  - It is admitted, and the job that owns it says how the run goes.
  rules:
    generation: {from: None}
    suspended:
    - {field: spec.active, values: ["false"], and: [{condition: Finished, not: true}], detail: deactivated}
    failed:
    - {condition: Finished, reasons: ["Failed*", OutOfSync, OwnerNotFound], final: true, proves: Ended}
    working:
    - {condition: Evicted, or: [{condition: QuotaReserved, status: "False"}], and: [{condition: Finished, not: true}]}
    synced:
    - {condition: Admitted, or: [{condition: Finished}]}
    - {condition: Finished, proves: Ended, or: [{condition: Admitted}]}
- group: kueue.x-k8s.io
  kinds: [ResourceFlavor, Topology, WorkloadPriorityClass, Cohort, MultiKueueConfig, ProvisioningRequestConfig]
  proof: Existence
