title: RabbitMQ
entries:
- group: rabbitmq.com
  kinds: [RabbitmqCluster]
  proof: Generation
  caveats: ["The status counts ready pods of any revision, so a cluster can be synced during a rollout. Wait for its StatefulSet too."]
  rules:
    generation: {successOnly: true}
    suspended:
    - {field: 'metadata.labels.rabbitmq\.com/pauseReconciliation', values: ["true"], detail: Reconciliation is paused.}
    failed:
    - {condition: ReconcileSuccess, status: "False"}
    synced:
    - {condition: AllReplicasReady, or: [{condition: AllReplicasReady, status: "False", reasons: [ScaledToZero]}]}
    - {condition: ClusterAvailable, or: [{field: spec.replicas, equals: "0"}]}
    - {condition: ReconcileSuccess}
- group: rabbitmq.com
  kinds:
  - Binding
  - Exchange
  - Federation
  - OperatorPolicy
  - Permission
  - Policy
  - Queue
  - SchemaReplication
  - Shovel
  - SuperStream
  - TopicPermission
  - User
  - Vhost
  proof: Generation
  rules:
    generation: {successOnly: true}
    failed:
    - {condition: Ready, status: "False", reasons: [FailedCreateOrUpdate]}
    synced:
    - {condition: Ready}
