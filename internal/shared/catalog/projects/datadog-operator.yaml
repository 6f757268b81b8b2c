title: Datadog Operator
entries:
- group: datadoghq.com
  kinds: [DatadogAgent]
  proof: State
  rules:
    generation: {from: None}
    # A component's state is Failed while its workload does not exist yet, so that is no evidence.
    failed:
    - {condition: "*ReconcileError"}
    synced:
    - {field: status.agent.state|status.clusterAgent.state, values: [Running]}
    # Running needs only one ready pod.
    - {field: status.agent.ready|0, atLeast: status.agent.desired|0}
    # A DaemonSet that its controller has not seen wants no pods, and is Running too.
    - {field: status.agent.desired|0, atLeast: "1", or: [{field: status.clusterAgent.state, present: true}]}
    - field: status.clusterAgent.state
      values: [Running]
      ifPresent: true
      and: [{field: status.clusterAgent.readyReplicas|0, atLeast: status.clusterAgent.replicas|0}]
      detail: "cluster agent: {status.clusterAgent.status}"
    - field: status.clusterChecksRunner.state
      values: [Running]
      ifPresent: true
      and: [{field: status.clusterChecksRunner.readyReplicas|0, atLeast: status.clusterChecksRunner.replicas|0}]
      detail: "runner: {status.clusterChecksRunner.status}"
    detail: "agent: {status.agent.status}"
- group: datadoghq.com
  kinds: [DatadogMonitor]
  proof: State
  notes: ["Synced means that Datadog has the monitor, whether or not it is alerting."]
  rules:
    generation: {from: None}
    failed:
    - {condition: Error}
    - {field: status.monitorStateSyncStatus, values: ["error*"]}
    synced:
    - {condition: Active}
    # Active only says that the last pass had no error. The first one adds tags to the spec and creates nothing.
    - {field: status.id, present: true, detail: the monitor has not been created yet}
- group: datadoghq.com
  kinds: [DatadogDashboard, DatadogGenericResource, DatadogSLO]
  proof: State
  rules:
    generation: {from: None}
    failed:
    - {condition: Error, and: [&refused {field: status.syncStatus, values: ["error*"]}]}
    - *refused
    synced:
    - {field: status.syncStatus, values: [OK]}
