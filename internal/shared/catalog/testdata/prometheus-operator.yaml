- name: a Prometheus starts, rolls, fails and is paused
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  also: [PrometheusAgent, Alertmanager, ThanosRuler]
  steps:
  - note: starting
    spec: {replicas: 2}
    status:
      conditions:
      - {type: Available, status: "False", reason: NoPodReady, observedGeneration: 1}
      - {type: Reconciled, status: "True", observedGeneration: 1}
    want: Progressing
  - note: ready
    status:
      replicas: 2
      updatedReplicas: 2
      conditions: [{type: Available, status: "True", observedGeneration: 1}, {type: Reconciled, status: "True", observedGeneration: 1}]
    want: Synced
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: the old pods are still available
    status:
      replicas: 2
      updatedReplicas: 0
      conditions:
      - {type: Available, status: "True", observedGeneration: 2}
      - &reconciled {type: Reconciled, status: "True", observedGeneration: 2}
    want: Progressing
    detail: 0 of 2
  - note: the last pod is starting
    status:
      replicas: 2
      updatedReplicas: 2
      conditions: [{type: Available, status: Degraded, reason: SomePodsNotReady, observedGeneration: 2}, *reconciled]
    want: Progressing
  - note: a Secret is missing
    generation: 3
    status:
      conditions:
      - {type: Available, status: "True", observedGeneration: 3}
      - {type: Reconciled, status: "False", reason: ReconciliationFailed, observedGeneration: 3}
    want: Error
  - {note: paused, generation: 4, spec: {paused: true}, want: Suspended}
- name: a sharded Prometheus gets new storage, and shrinks
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  also: [PrometheusAgent]
  healthy: true
  steps:
  - note: the StatefulSets are being deleted, and no shard is counted
    generation: 2
    spec: {replicas: 2, shards: 2}
    status:
      replicas: 0
      updatedReplicas: 0
      conditions: &second
      - {type: Available, status: "True", observedGeneration: 2}
      - {type: Reconciled, status: "True", observedGeneration: 2}
    want: Progressing
    detail: There are 0 pods
  - {note: both shards run, status: {replicas: 4, updatedReplicas: 4, conditions: *second}, want: PhaseOnly}
  - note: the spare pods are still there
    generation: 3
    spec: {replicas: 1, shards: 2}
    status:
      replicas: 4
      updatedReplicas: 4
      conditions: &third
      - {type: Available, status: "True", observedGeneration: 3}
      - {type: Reconciled, status: "True", observedGeneration: 3}
    want: Progressing
  - {note: they are gone, status: {replicas: 2, updatedReplicas: 2, conditions: *third}, want: PhaseOnly}
- name: a monitor is accepted, and rejected by one of two consumers after a change
  apiVersion: monitoring.coreos.com/v1
  kind: ServiceMonitor
  also: [PodMonitor, Probe, PrometheusRule, ScrapeConfig, AlertmanagerConfig]
  steps:
  - {note: nothing reports, want: Exists}
  - note: accepted
    status: {bindings: [{name: main, conditions: [{type: Accepted, status: "True", observedGeneration: 1}]}]}
    want: Synced
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: rejected
    status:
      bindings:
      - {name: main, conditions: [{type: Accepted, status: "True", observedGeneration: 2}]}
      - {name: edge, conditions: [{type: Accepted, status: "False", reason: InvalidConfiguration, observedGeneration: 2}]}
    want: Error
