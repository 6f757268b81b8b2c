- name: the agents start
  apiVersion: datadoghq.com/v2alpha1
  kind: DatadogAgent
  healthy: true
  steps:
  - {note: no DaemonSet yet, status: {agent: {state: Failed, status: Failed}}, want: Progressing}
  - {note: one is ready, status: {agent: {state: Running, status: Running (3/1/3), desired: 3, ready: 1}}, want: Progressing, detail: 3/1/3}
  - note: the cluster agent is not
    status: {agent: &agent {state: Running, desired: 3, ready: 3}, clusterAgent: {state: Progressing}}
    want: Progressing
  - note: one of its two pods is
    status: {agent: *agent, clusterAgent: {state: Running, status: Running (2/1/2), replicas: 2, readyReplicas: 1}}
    want: Progressing
    detail: 2/1/2
  - {note: all are, status: {agent: *agent, clusterAgent: {state: Running, replicas: 2, readyReplicas: 2}}, want: PhaseOnly}
- name: the agents start without a cluster agent
  apiVersion: datadoghq.com/v2alpha1
  kind: DatadogAgent
  healthy: true
  steps:
  - {note: the DaemonSet has no status yet, status: {agent: {state: Running, status: Running (0/0/0), desired: 0}}, want: Progressing}
  - {note: all are ready, status: {agent: *agent}, want: PhaseOnly}
- name: an edit cannot be reconciled
  apiVersion: datadoghq.com/v2alpha1
  kind: DatadogAgent
  steps:
  - {note: failed, status: {agent: *agent, conditions: [{type: DatadogAgentReconcileError, status: "True"}]}, want: Error}
- name: a monitor's query is corrected
  apiVersion: datadoghq.com/v1alpha1
  kind: DatadogMonitor
  steps:
  - {note: its tags were added, status: {conditions: [{type: Active, status: "True"}]}, want: Progressing, detail: not been created}
  - {note: refused, status: {conditions: [&error {type: Error, status: "True", message: invalid query}]}, want: Error, detail: query}
  - note: created, and alerting
    status: {id: 4711, monitorState: Alert, conditions: [{type: Error, status: "False"}, {type: Active, status: "True"}]}
    want: PhaseOnly
- name: an objective's query is corrected
  apiVersion: datadoghq.com/v1alpha1
  kind: DatadogSLO
  steps:
  - {note: refused, status: {syncStatus: error creating SLO, conditions: [*error]}, want: Error, detail: invalid query}
  - {note: created, status: {syncStatus: OK, conditions: [*error]}, want: PhaseOnly}
