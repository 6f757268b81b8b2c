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
    # Ready stays True while the triggers fail and the fallback is in use.
    - {condition: Fallback}
    # Ready is also False for some seconds while the new pods of a rollout have no metrics.
    - {condition: Ready, status: "False", reasons: [ScaledObjectCheckFailed, TriggerError, ErrorGettingCurrentReplicas]}
    - {condition: Ready, status: Unknown, reasons: [PartialTriggerError]}
    working:
    # Releases with this condition stay Ready while the autoscaler has no metrics.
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
    - {condition: Ready, status: "False", reasons: [ScaledJobCheckFailed, TriggerError]}
    - {condition: Ready, status: Unknown, reasons: [PartialTriggerError]}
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
