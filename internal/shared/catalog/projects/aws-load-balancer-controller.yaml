title: AWS Load Balancer Controller
entries:
- group: elbv2.k8s.aws
  kinds: [TargetGroupBinding]
  proof: Generation
  caveats:
  - Its Service may have no targets to register.
  notes:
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
  caveats:
  - It was accepted, and a load balancer may not have the rule yet.
  rules:
    generation: {from: Field}
    synced:
    - {field: status.accepted}
    detail: "{status.message}"
- group: gateway.k8s.aws
  kinds: [LoadBalancerConfiguration, TargetGroupConfiguration]
  proof: Existence
