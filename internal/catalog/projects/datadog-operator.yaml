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
    - {field: status.clusterAgent.state, values: [Running], ifPresent: true, detail: "cluster agent: {status.clusterAgent.status}"}
    - {field: status.clusterChecksRunner.state, values: [Running], ifPresent: true, detail: "runner: {status.clusterChecksRunner.status}"}
    detail: "agent: {status.agent.status}"
- group: datadoghq.com
  kinds: [DatadogMonitor]
  proof: State
  caveats: ["Synced means that Datadog has the monitor, whether or not it is alerting."]
  rules:
    generation: {from: None}
    failed:
    - {condition: Error}
    - {field: status.monitorStateSyncStatus, values: ["error*"]}
    synced:
    - {condition: Active}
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
