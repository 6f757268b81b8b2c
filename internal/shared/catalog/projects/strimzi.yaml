title: Strimzi
entries:
- group: kafka.strimzi.io
  kinds: [Kafka, KafkaConnect, KafkaBridge, KafkaMirrorMaker2, KafkaUser]
  proof: Generation
  rules:
    suspended:
    - &paused {condition: ReconciliationPaused, detail: Reconciliation is paused.}
    failed:
    - &notReady {condition: NotReady, except: [Creating]}
    working:
    - {condition: NotReady}
    synced:
    - {condition: Ready}
- group: kafka.strimzi.io
  kinds: [KafkaTopic]
  proof: Generation
  rules:
    suspended:
    - *paused
    - {condition: Unmanaged, detail: The topic is unmanaged.}
    failed:
    - {condition: Ready, status: "False"}
    # Older operators report a failure in this way.
    - *notReady
    working:
    - field: status.replicasChange
      present: true
      detail: "The change of replicas is {status.replicasChange.state}. {status.replicasChange.message}"
    synced:
    - {condition: Ready}
- group: kafka.strimzi.io
  kinds: [KafkaConnector]
  proof: Generation
  rules:
    suspended: [*paused]
    failed:
    - *notReady
    # Older operators stay Ready when the connector or a task has failed.
    - {field: status.connectorStatus.connector.state, values: [FAILED], detail: The connector failed.}
    - {some: status.connectorStatus.tasks, field: state, values: [FAILED], detail: "Task {id} failed."}
    working:
    # The operator removes these annotations once it has restarted the connector or the task.
    - field: 'metadata.annotations.strimzi\.io/restart|metadata.annotations.strimzi\.io/restart-task'
      except: ["false"]
      detail: The requested restart has not been done yet.
    # Ready only says that nothing has failed.
    - {field: status.connectorStatus.connector.state, values: &starting [UNASSIGNED, RESTARTING], detail: The connector is starting.}
    - {some: status.connectorStatus.tasks, field: state, values: *starting, detail: "Task {id} is starting."}
    synced:
    - {condition: Ready}
- group: kafka.strimzi.io
  kinds: [KafkaRebalance]
  proof: Generation
  rules:
    passiveWhen:
    - {field: 'metadata.annotations.strimzi\.io/rebalance-template', values: ["true"]}
    suspended:
    - *paused
    - {condition: Stopped, detail: The rebalance was stopped.}
    failed:
    # The operator takes the rebalance up again once its cluster is ready.
    - <<: *notReady
      and: [{expression: '!self.status.conditions.exists(c, c.?message.orValue("") == "Kafka cluster is not Ready")'}]
    working:
    - {condition: NotReady}
    - {condition: PendingProposal, detail: Cruise Control is preparing a proposal.}
    - {condition: ProposalReady, detail: The proposal waits for approval.}
    - {condition: Rebalancing, detail: Partitions are being moved.}
    synced:
    - {condition: Ready}
- group: kafka.strimzi.io
  kinds: [KafkaNodePool]
  proof: Existence
  rules:
    # A pool only shows that the operator has read its spec.
    delegates: true
    working:
    - {field: status.observedGeneration|0, atLeast: metadata.generation, not: true, detail: The operator has not read this spec yet.}
- group: core.strimzi.io
  kinds: [StrimziPodSet]
  proof: Generation
  rules:
    failed:
    # Its status is "true", in lower case.
    - {condition: Error, status: "*"}
    synced:
    - {field: status.currentPods, equals: status.pods, detail: "{status.currentPods|0} of {status.pods|0} pods are updated."}
    - {field: status.readyPods, equals: status.pods, detail: "{status.readyPods|0} of {status.pods|0} pods are ready."}
