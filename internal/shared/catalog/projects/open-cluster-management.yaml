title: Open Cluster Management
entries:
- group: work.open-cluster-management.io
  kinds: [ManifestWork]
  proof: Generation
  caveats:
  - Its objects exist on the managed cluster, and may not be ready.
  notes:
  - A work that is Complete takes no more edits, and stays behind after one.
  rules:
    generation: {from: Conditions}
    failed:
    - {condition: Applied, status: "False"}
    - {condition: Degraded}
    working:
    - {condition: Progressing}
    synced:
    - {condition: Applied}
    - {condition: Available}
- group: cluster.open-cluster-management.io
  kinds: [ManagedCluster]
  proof: State
  rules:
    generation: {from: None}
    failed:
    - {condition: ManagedClusterConditionAvailable, status: "False"}
    - {condition: ManagedClusterConditionAvailable, status: Unknown, reasons: [ManagedClusterLeaseUpdateStopped]}
    synced:
    - {condition: HubAcceptedManagedCluster}
    - {condition: ManagedClusterJoined}
    - {condition: ManagedClusterConditionAvailable}
- group: cluster.open-cluster-management.io
  kinds: [Placement]
  proof: State
  rules:
    generation: {from: None}
    failed:
    - {condition: PlacementMisconfigured}
    synced:
    - {condition: PlacementSatisfied}
- group: policy.open-cluster-management.io
  kinds: [Policy]
  proof: State
  notes: &notes ["A violation of an enforced policy is progressing, since it is reported while it is being fixed."]
  rules:
    generation: {from: None}
    suspended:
    - {field: spec.disabled, detail: spec.disabled is set}
    failed:
    - {field: status.compliant, values: [NonCompliant], and: [{field: spec.remediationAction, except: [enforce]}]}
    # Without an action of its own, the policy has those of its templates.
    - field: status.compliant
      values: [NonCompliant]
      and:
      - {field: spec.remediationAction, present: false}
      - expression: |-
          !self.?spec[?"policy-templates"].orValue([]).exists(t, t.?objectDefinition.?spec.?remediationAction.orValue("").lowerAscii() == "enforce")
    synced: &compliant
    - {field: status.compliant, values: [Compliant]}
    detail: "{status.compliant}"
- group: policy.open-cluster-management.io
  kinds: [ConfigurationPolicy]
  proof: Generation
  notes: *notes
  rules:
    generation: {from: Field, path: status.lastEvaluatedGeneration}
    failed: &violated
    - field: status.compliant
      values: [NonCompliant]
      and: [{field: spec.remediationAction, except: [enforce], ifPresent: true}]
    synced: *compliant
    detail: "{status.compliancyDetails.conditions.message|status.compliant}"
- group: policy.open-cluster-management.io
  kinds: [OperatorPolicy]
  proof: Generation
  notes: *notes
  rules:
    generation: {from: Field}
    failed: *violated
    synced:
    - {field: status.compliant, values: [Compliant]}
    - {condition: Compliant}
    detail: "{status.compliant}"
- group: policy.open-cluster-management.io
  kinds: [PlacementBinding]
  proof: Existence
