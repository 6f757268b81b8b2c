- name: a cluster starts, refuses to shrink, is scaled to zero and is paused
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  steps:
  - note: starting
    spec: {replicas: 3}
    status:
      conditions:
      - {type: AllReplicasReady, status: "False", reason: NotAllPodsReady}
      - {type: ClusterAvailable, status: "False", reason: NoEndpointsAvailable}
      - {type: ReconcileSuccess, status: Unknown, reason: Initialising}
    want: Progressing
  - note: ready, with a warning
    status:
      observedGeneration: 1
      conditions:
      - &allReady {type: AllReplicasReady, status: "True", reason: AllPodsAreReady}
      - &available {type: ClusterAvailable, status: "True"}
      - {type: NoWarnings, status: "False", reason: MemoryRequestAndLimitDifferent}
      - &reconciled {type: ReconcileSuccess, status: "True", reason: Success}
    want: Synced
  - {note: changed, generation: 2, spec: {replicas: 1}, want: GenerationBehind}
  - note: refused under the old number
    status:
      observedGeneration: 1
      conditions: [*allReady, *available, {type: ReconcileSuccess, status: "False", reason: UnsupportedOperation}]
    want: Error
  - note: scaled to zero
    generation: 3
    spec: {replicas: 0}
    status:
      observedGeneration: 3
      conditions: [{type: AllReplicasReady, status: "False", reason: ScaledToZero}, {type: ClusterAvailable, status: "False"}, *reconciled]
    want: Synced
  - {note: paused, metadata: {labels: {rabbitmq.com/pauseReconciliation: "true"}}, want: Suspended}
- name: a queue is declared, and a change is refused
  apiVersion: rabbitmq.com/v1beta1
  kind: Queue
  also:
  - Binding
  - Exchange
  - Federation
  - OperatorPolicy
  - Permission
  - Policy
  - SchemaReplication
  - Shovel
  - SuperStream
  - TopicPermission
  - User
  - Vhost
  steps:
  - {note: created, want: NeverSynced}
  - note: the cluster has no Service yet
    status:
      conditions:
      - type: Ready
        status: "False"
        reason: FailedCreateOrUpdate
        message: "failed to retrieve cluster from reference: RabbitmqCluster has no ServiceReference set in status.defaultUser"
    want: Progressing
  - note: the broker is starting
    status: {conditions: [{type: Ready, status: "False", reason: FailedCreateOrUpdate, message: "dial tcp: connect: connection refused"}]}
    want: Progressing
  - {note: declared, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: refused
    status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", reason: FailedCreateOrUpdate}]}
    want: Error
