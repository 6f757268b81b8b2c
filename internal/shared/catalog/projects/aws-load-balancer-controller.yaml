title: AWS Load Balancer Controller
entries:
- group: elbv2.k8s.aws
  kinds: [TargetGroupBinding]
  proof: Generation
  caveats:
  - Synced means that the Service's targets are registered, even if it has none or does not exist.
  - It reports failures only as events, so a broken one stays unsynced.
  rules:
    # The number advances after a reconciliation without errors. A condition is written only when a deletion fails.
    generation: {successOnly: true}
    failed:
    - {condition: Ready, status: "False", reasons: [FailedCleanup]}
    synced:
    - {field: status.observedGeneration, present: true}
- group: gateway.k8s.aws
  kinds: [ListenerRuleConfiguration]
  proof: Generation
  caveats: ["Synced means that the Secret that it names exists, not that a load balancer has the rule."]
  rules:
    generation: {from: Field}
    synced:
    - {field: status.accepted}
    detail: "{status.message}"
- group: gateway.k8s.aws
  kinds: [LoadBalancerConfiguration, TargetGroupConfiguration]
  proof: Existence
