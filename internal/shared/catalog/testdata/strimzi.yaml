- name: a cluster is created, fails after a change, is fixed and is paused
  apiVersion: kafka.strimzi.io/v1
  kind: Kafka
  also: [KafkaConnect, KafkaBridge, KafkaMirrorMaker2, KafkaUser]
  steps:
  - note: creating
    status: {observedGeneration: 0, conditions: [{type: NotReady, status: "True", reason: Creating}]}
    want: GenerationBehind
  - note: ready, with warnings
    status:
      observedGeneration: 1
      conditions: [{type: Warning, status: "True"}, {type: Warning, status: "True"}, {type: Ready, status: "True"}]
    want: Synced
  - {note: rolling, generation: 2, want: GenerationBehind}
  - note: failed
    status:
      observedGeneration: 2
      conditions: &notReady [{type: NotReady, status: "True", reason: InvalidResourceException, message: bad port}]
    want: Error
    detail: bad port
  - {note: edited, generation: 3, want: GenerationBehind}
  - {note: fixed, status: {observedGeneration: 3, conditions: &ready [{type: Ready, status: "True"}]}, want: Synced}
  - {note: paused, status: {observedGeneration: 3, conditions: &paused [{type: ReconciliationPaused, status: "True"}]}, want: Suspended}
- name: a topic changes its replicas, fails, and is let go
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaTopic
  steps:
  - {note: ready, status: {observedGeneration: 1, conditions: *ready}, want: Synced}
  - note: more replicas
    generation: 2
    status: {observedGeneration: 2, conditions: *ready, replicasChange: {state: ongoing, targetReplicas: 3}}
    want: Progressing
    detail: ongoing
  - note: fewer partitions
    generation: 3
    status: {observedGeneration: 3, conditions: [{type: Ready, status: "False", reason: NotSupported}]}
    want: Error
  - {note: as an older operator fails, status: {observedGeneration: 3, conditions: *notReady}, want: Error}
  - {note: paused, status: {observedGeneration: 3, conditions: *paused}, want: Suspended}
  - {note: unmanaged, status: {observedGeneration: 3, conditions: [{type: Unmanaged, status: "True"}]}, want: Suspended}
- name: a connector loses a task
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaConnector
  steps:
  - note: no worker has taken the task
    status: {observedGeneration: 1, conditions: *ready, connectorStatus: {connector: {state: RUNNING}, tasks: [{id: 0, state: UNASSIGNED}]}}
    want: Progressing
    detail: Task 0
  - note: running
    status: {observedGeneration: 1, conditions: *ready, connectorStatus: {connector: {state: RUNNING}, tasks: [{id: 0, state: RUNNING}]}}
    want: Synced
  - note: an older operator stays Ready
    status: {observedGeneration: 1, conditions: *ready, connectorStatus: {connector: {state: RUNNING}, tasks: [{id: 0, state: FAILED}]}}
    want: Error
    detail: Task 0
- name: a rebalance is proposed, stopped and finished
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaRebalance
  healthy: true
  steps:
  - note: created with its cluster
    status:
      observedGeneration: 1
      conditions: [{type: NotReady, status: "True", reason: RuntimeException, message: Kafka cluster is not Ready}]
    want: Progressing
    detail: not Ready
  - note: proposed
    status: {observedGeneration: 1, conditions: [{type: ProposalReady, status: "True"}]}
    want: Progressing
    detail: approval
  - {note: approved, status: {observedGeneration: 1, conditions: [{type: Rebalancing, status: "True"}]}, want: Progressing}
  - {note: stopped, status: {observedGeneration: 1, conditions: [{type: Stopped, status: "True"}]}, want: Suspended}
  - {note: done, status: {observedGeneration: 1, conditions: *ready}, want: Synced}
- name: a rebalance has no Cruise Control
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaRebalance
  steps:
  - note: refused
    status: {observedGeneration: 1, conditions: [{type: NotReady, status: "True", reason: InvalidResourceException}]}
    want: Error
- name: a template for rebalances is never run
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaRebalance
  steps:
  - {note: created, metadata: {annotations: {strimzi.io/rebalance-template: "true"}}, want: Exists}
- name: a pool is read and changed
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaNodePool
  steps:
  - {note: created, want: NeverSynced}
  - {note: read, status: {observedGeneration: 1, nodeIds: [0], replicas: 1}, want: Exists}
  - {note: changed, generation: 2, want: GenerationBehind}
- name: a pod set rolls and fails
  apiVersion: core.strimzi.io/v1
  kind: StrimziPodSet
  steps:
  - note: starting
    status: {observedGeneration: 1, pods: 3, currentPods: 3, readyPods: 0}
    want: Progressing
    detail: 0 of 3 pods are ready
  - {note: ready, status: {observedGeneration: 1, pods: 3, currentPods: 3, readyPods: 3}, want: Synced}
  - {note: rolling, generation: 2, status: {observedGeneration: 2, pods: 3, currentPods: 1, readyPods: 3}, want: Progressing}
  - note: a pod cannot be created
    status: {observedGeneration: 2, pods: 0, currentPods: 0, readyPods: 0, conditions: [{type: Error, status: "true", message: over quota}]}
    want: Error
- name: a connector is asked to restart
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaConnector
  healthy: true
  steps:
  - note: requested
    metadata: {annotations: {strimzi.io/restart: "true"}}
    status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}], connectorStatus: {connector: {state: RUNNING}}}
    want: Progressing
  - {note: restarted, metadata: {annotations: {}}, want: Synced}
