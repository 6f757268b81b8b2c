title: Prometheus operator
entries:
- group: monitoring.coreos.com
  kinds: [Prometheus, PrometheusAgent, Alertmanager, ThanosRuler]
  proof: State
  notes:
  - An agent in the mode DaemonSet stays Progressing, since the operator counts only the pods of StatefulSets.
  rules:
    # The operator writes the status apart from reconciling.
    generation: {early: true}
    delegates: true
    suspended:
    - {field: spec.paused}
    failed:
    - {condition: Reconciled, status: "False"}
    synced:
    - {condition: Reconciled}
    - {condition: Available}
    # Available counts the ready pods of any revision.
    - field: status.updatedReplicas|0
      equals: status.replicas|0
      detail: "{status.updatedReplicas|0} of {status.replicas|0} pods are updated."
    # Available is also True while there are pods to spare, and leaves out a shard whose StatefulSet is being replaced.
    - expression: self.?status.?replicas.orValue(0) == self.?spec.?replicas.orValue(1) * [int(self.?spec.?shards.orValue(1)), 1].sort()[1]
      detail: "There are {status.replicas|0} pods, and each shard should have {spec.replicas|1}."
- group: monitoring.coreos.com
  kinds: [ServiceMonitor, PodMonitor, Probe, PrometheusRule, ScrapeConfig, AlertmanagerConfig]
  proof: Generation
  notes: ["Only the feature gate StatusForConfigurationResources gives these a status. One without a status is synced because it exists."]
  rules:
    passiveWhen:
    - {field: status.bindings, present: false}
    failed:
    - {some: status.bindings, condition: Accepted, status: "False"}
    synced:
    - {every: status.bindings, condition: Accepted}
