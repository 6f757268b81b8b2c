- name: a work is applied, and refused after a change
  apiVersion: work.open-cluster-management.io/v1
  kind: ManifestWork
  steps:
  - {note: applied, status: {conditions: [&applied {type: Applied, status: "True", observedGeneration: 1}]}, want: Progressing}
  - {note: available, status: {conditions: [*applied, &available {type: Available, status: "True", observedGeneration: 1}]}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: refused
    status: {conditions: [{type: Applied, status: "False", reason: AppliedManifestWorkFailed, observedGeneration: 2}, *available]}
    want: Error
- name: a cluster joins and falls silent
  apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  steps:
  - {note: accepted, status: {conditions: [&accepted {type: HubAcceptedManagedCluster, status: "True"}]}, want: Progressing}
  - note: joined
    status:
      conditions:
      - *accepted
      - &joined {type: ManagedClusterJoined, status: "True"}
      - {type: ManagedClusterConditionAvailable, status: "True"}
    want: PhaseOnly
  - note: silent
    status:
      conditions: [*accepted, *joined, {type: ManagedClusterConditionAvailable, status: Unknown, reason: ManagedClusterLeaseUpdateStopped}]
    want: Error
- name: a Placement is corrected and finds clusters
  apiVersion: cluster.open-cluster-management.io/v1beta1
  kind: Placement
  steps:
  - {note: misconfigured, status: {conditions: [{type: PlacementMisconfigured, status: "True"}]}, want: Error}
  - note: no match
    status: {conditions: [{type: PlacementSatisfied, status: "False", reason: NoManagedClusterMatched}]}
    want: Progressing
  - {note: satisfied, status: {conditions: [{type: PlacementSatisfied, status: "True"}]}, want: PhaseOnly}
- name: a violation is reported, then fixed
  apiVersion: policy.open-cluster-management.io/v1
  kind: Policy
  steps:
  - note: the policy only informs
    spec: {remediationAction: inform, policy-templates: &templates [{objectDefinition: {spec: {remediationAction: Enforce}}}]}
    status: {compliant: NonCompliant}
    want: Error
  - {note: its template decides, spec: {policy-templates: *templates}, want: Progressing}
  - {note: fixed, status: {compliant: Compliant}, want: PhaseOnly}
  - {note: disabled, spec: {disabled: true}, want: Suspended}
- name: a missing namespace is reported, then created
  apiVersion: policy.open-cluster-management.io/v1
  kind: ConfigurationPolicy
  steps:
  - note: reported
    spec: {remediationAction: inform}
    status: {compliant: NonCompliant, lastEvaluatedGeneration: 1, compliancyDetails: [{conditions: [{message: shop not found}]}]}
    want: Error
    detail: shop not found
  - {note: enforced, generation: 2, spec: {remediationAction: enforce}, want: GenerationBehind}
  - {note: created, status: {compliant: Compliant, lastEvaluatedGeneration: 2}, want: Synced}
- name: an operator is installed
  apiVersion: policy.open-cluster-management.io/v1beta1
  kind: OperatorPolicy
  healthy: true
  steps:
  - {note: installing, spec: {remediationAction: enforce}, status: {compliant: NonCompliant, observedGeneration: 1}, want: Progressing}
  - {note: installed, status: {compliant: Compliant, observedGeneration: 1, conditions: [{type: Compliant, status: "True"}]}, want: Synced}
