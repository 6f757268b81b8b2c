title: Kong Ingress Controller
entries:
- group: configuration.konghq.com
  kinds: [KongConsumer, KongConsumerGroup, KongCustomEntity, KongVault]
  proof: Generation
  mayNeverReport: true
  notes: ["A controller that runs with --update-status=false writes no status."]
  rules:
    generation: {from: Conditions}
    failed:
    - {condition: Programmed, status: "False", reasons: [Invalid]}
    synced:
    - {condition: Programmed}
- group: configuration.konghq.com
  kinds: [IngressClassParameters, KongClusterPlugin, KongIngress, KongPlugin]
  proof: Existence
  notes: ["The controller writes no status on these, even where the schema has one."]
