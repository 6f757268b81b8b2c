title: RabbitMQ
entries:
- group: rabbitmq.com
  kinds: [RabbitmqCluster]
  proof: Generation
  notes: ["The operator reports success only once every pod is updated, so a failure stays until the rollout that fixes it has ended."]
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
  notes: ["While its broker refuses connections it is Progressing, since a new cluster does that too."]
  rules:
    generation: {successOnly: true}
    failed:
    # Waiting for the cluster has the same reason, and only the message tells it from a failure.
    - condition: Ready
      status: "False"
      reasons: [FailedCreateOrUpdate]
      and:
      - expression: |-
          !self.status.conditions.exists(c, c.?message.orValue("").matches("has no ServiceReference|connection refused|scaled to zero"))
    synced:
    - {condition: Ready}
