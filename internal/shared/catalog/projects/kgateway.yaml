title: kgateway
entries:
- group: gateway.kgateway.dev
  kinds: [BackendConfigPolicy, HTTPListenerPolicy, ListenerPolicy, TrafficPolicy]
  proof: Generation
  mayNeverReport: true
  caveats:
  - A proxy may not have loaded it yet.
  notes:
  - It may get no status until a Gateway uses its target.
  rules:
    generation: {from: Conditions}
    failed:
    # Some releases give the reason Invalid with the status True.
    - {some: status.ancestors, condition: Accepted, status: "*", reasons: [Invalid, PartiallyValid, TargetNotFound]}
    synced:
    - every: status.ancestors
      condition: Accepted
      # That a policy of higher priority overrides this one is by design.
      and: [{condition: Attached, status: "*", reasons: [Attached, Merged, Overridden], ifPresent: true}]
- group: gateway.kgateway.dev
  kinds: [Backend]
  proof: State
  rules:
    generation: {from: Conditions}
    failed:
    - {condition: Accepted, status: "False", reasons: [Invalid]}
    synced:
    - {condition: Accepted}
- group: gateway.kgateway.dev
  kinds: [GatewayParameters]
  proof: Existence
