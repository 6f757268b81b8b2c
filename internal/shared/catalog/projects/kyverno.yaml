title: Kyverno
entries:
- group: kyverno.io
  kinds: [ClusterPolicy, Policy]
  proof: State
  rules:
    generation: {from: None}
    # Ready=False has the reason Failed, yet only means that the webhooks do not have the policy yet.
    synced:
    - {condition: Ready}
- group: kyverno.io
  kinds: [GlobalContextEntry]
  proof: State
  mayNeverReport: true
  notes:
  - Current releases write only the time of an API call's last success. An entry that lists resources is synced because it exists.
  rules:
    generation: {from: None}
    passiveWhen:
    - expression: self.?spec.?kubernetesResource.hasValue() && !self.?status.?conditions.hasValue()
    failed:
    - {condition: Ready, status: "False"}
    synced:
    - {condition: Ready, or: [{field: status.lastRefreshTime, present: true}]}
- group: kyverno.io
  kinds: [UpdateRequest]
  proof: State
  rules:
    failed:
    - {field: status.state, values: [Failed]}
    synced:
    - {field: status.state, values: [Completed, Skip], proves: Ended}
    detail: "{status.message|status.state}"
- group: kyverno.io
  kinds: [CleanupPolicy, ClusterCleanupPolicy, PolicyException]
  proof: Existence
- group: policies.kyverno.io
  kinds:
  - GeneratingPolicy
  - ImageValidatingPolicy
  - MutatingPolicy
  - ValidatingPolicy
  - NamespacedGeneratingPolicy
  - NamespacedImageValidatingPolicy
  - NamespacedMutatingPolicy
  - NamespacedValidatingPolicy
  proof: State
  rules:
    generation: {from: None}
    conditionsPath: status.conditionStatus.conditions
    failed:
    - {condition: RBACPermissionsGranted, status: "False"}
    working:
    - {condition: WebhookConfigured, status: "False"}
    synced:
    - {field: status.conditionStatus.ready}
    detail: "{status.conditionStatus.message}"
- group: policies.kyverno.io
  kinds: [DeletingPolicy, NamespacedDeletingPolicy, PolicyException]
  proof: Existence
- group: reports.kyverno.io
  kinds: [EphemeralReport, ClusterEphemeralReport]
  proof: Existence
- group: wgpolicyk8s.io
  kinds: [PolicyReport, ClusterPolicyReport]
  proof: Existence
