title: Prometheus operator
entries:
- group: monitoring.coreos.com
  kinds: [Prometheus, PrometheusAgent, Alertmanager, ThanosRuler]
  proof: Generation
  caveats: ["The operator writes the status apart from reconciling, so an old result can briefly carry the new generation."]
  rules:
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
- group: monitoring.coreos.com
  kinds: [ServiceMonitor, PodMonitor, Probe, PrometheusRule, ScrapeConfig, AlertmanagerConfig]
  proof: Generation
  caveats: ["Only the feature gate StatusForConfigurationResources gives these a status. One without a status is synced because it exists."]
  rules:
    passiveWhen:
    - {field: status.bindings, present: false}
    failed:
    - {some: status.bindings, condition: Accepted, status: "False"}
    synced:
    - {every: status.bindings, condition: Accepted}
