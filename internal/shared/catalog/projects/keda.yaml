title: KEDA
entries:
- group: keda.sh
  kinds: [ScaledObject]
  proof: State
  rules:
    suspended:
    # Paused is also True while only one direction of scaling is held, and the spec is then in effect.
    - condition: Paused
      and:
      - field: 'metadata.annotations.autoscaling\.keda\.sh/paused|metadata.annotations.autoscaling\.keda\.sh/paused-replicas'
        present: true
    - {field: status.pausedReplicaCount, present: true, detail: "Scaling is paused at {status.pausedReplicaCount} replicas."}
    failed:
    # A trigger has failed more often than the threshold allows, and Ready stays True. By default triggers are polled every 30 s.
    - {condition: Fallback, retry: &nextPoll {minSeconds: 30}}
    - {condition: Ready, status: "False", reasons: [ScaledObjectCheckFailed]}
    - {condition: Ready, status: "False", reasons: [TriggerError, ErrorGettingCurrentReplicas], retry: *nextPoll}
    - &partialError {condition: Ready, status: Unknown, reasons: [PartialTriggerError], retry: *nextPoll}
    working:
    # Its autoscaler has no metrics, as for the new pods of a rollout. Releases with HPAActive stay Ready meanwhile.
    - condition: HPAActive
      status: "False"
      reasons: ["FailedGet*Metric", HPAMetricsUnavailable]
      or: [{condition: Ready, status: "False", reasons: [HPAMetricsUnavailable]}]
      inconclusive: true
    - {condition: HPAActive, status: "False"}
    synced:
    - {condition: Ready}
- group: keda.sh
  kinds: [ScaledJob]
  proof: State
  rules:
    suspended:
    - {condition: Paused}
    failed:
    - {condition: Ready, status: "False", reasons: [ScaledJobCheckFailed]}
    - {condition: Ready, status: "False", reasons: [TriggerError], retry: *nextPoll}
    - *partialError
    synced:
    - {condition: Ready}
- group: keda.sh
  kinds: [TriggerAuthentication, ClusterTriggerAuthentication]
  proof: Existence
- group: eventing.keda.sh
  kinds: [CloudEventSource, ClusterCloudEventSource]
  proof: State
  rules:
    failed:
    - {condition: Active, status: "False"}
    synced:
    - {condition: Active}
