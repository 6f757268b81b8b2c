title: OpenKruise
entries:
- group: apps.kruise.io
  kinds: [CloneSet]
  proof: Generation
  notes: &partition
  - A partition is part of the spec, so the pods that it holds back may stay at the old revision.
  rules:
    suspended:
    - {field: spec.updateStrategy.rollingUpdate.paused|spec.updateStrategy.paused, unlessSynced: true, detail: the rollout is paused}
    failed:
    - {condition: FailedScale, or: [{condition: FailedUpdate}]}
    - {condition: Progressing, status: "False", reasons: [ProgressDeadlineExceeded]}
    synced:
    - &observed {field: status.observedGeneration, atLeast: "1"}
    - &replicas {field: status.replicas|0, equals: spec.replicas|1}
    - &available {field: status.availableReplicas|0, equals: spec.replicas|1}
    - field: status.updatedReadyReplicas|0
      atLeast: status.expectedUpdatedReplicas|spec.replicas|1
      # The expected count is left out when it is zero, as it is by old releases.
      or:
      - {field: &held spec.updateStrategy.rollingUpdate.partition|spec.updateStrategy.partition, values: ["100%"]}
      - {field: *held, atLeast: spec.replicas|1}
    detail: "{status.updatedReplicas|0} of {spec.replicas|1} replicas updated, {status.updatedReadyReplicas|0} of them ready"
- group: apps.kruise.io
  kinds: [StatefulSet]
  proof: Generation
  notes: *partition
  rules:
    suspended: &paused
    - {field: spec.updateStrategy.rollingUpdate.paused, unlessSynced: true, detail: the rollout is paused}
    failed:
    - {condition: FailedCreatePod, or: [{condition: FailedUpdatePod}]}
    synced:
    - *observed
    - *replicas
    - *available
    - field: status.updatedReplicas|0
      atLeast: spec.replicas|1
      # Equal revisions mean that a canary was reverted, and then no pod may be at another one.
      or:
      - expression: |-
          self.?status.?currentRevision != self.?status.?updateRevision && self.?status.?updatedReplicas.orValue(0) >=
            self.?spec.?replicas.orValue(1) - self.?spec.?updateStrategy.?rollingUpdate.?partition.orValue(0)
    detail: "{status.updatedReplicas|0} of {spec.replicas|1} replicas updated, {status.availableReplicas|0} available in all"
- group: apps.kruise.io
  kinds: [DaemonSet]
  proof: Generation
  notes:
  - A rollout that a selector, or a partition given as a percentage, holds back stays Progressing.
  rules:
    suspended: *paused
    synced:
    - *observed
    - {field: status.numberAvailable|0, equals: status.desiredNumberScheduled|0}
    - field: status.updatedNumberScheduled|0
      atLeast: status.desiredNumberScheduled|0
      or:
      - expression: |-
          type(self.?spec.?updateStrategy.?rollingUpdate.?partition.orValue("")) == int &&
          self.?status.?updatedNumberScheduled.orValue(0) + self.spec.updateStrategy.rollingUpdate.partition >=
            self.?status.?desiredNumberScheduled.orValue(0)
    detail: >-
      {status.updatedNumberScheduled|0} of {status.desiredNumberScheduled|0} pods updated, {status.numberAvailable|0} available in all
- group: apps.kruise.io
  kinds: [UnitedDeployment]
  proof: Generation
  notes:
  - A rollout that partitions hold back stays Progressing.
  rules:
    failed:
    - {condition: SubsetFailure}
    synced:
    - *observed
    # Without a count of its own it has the sum of its subsets'.
    - {field: status.replicas|0, equals: spec.replicas|status.replicas|0}
    - {field: status.updatedReadyReplicas|0, equals: status.replicas|0}
    detail: "{status.updatedReadyReplicas|0} of {spec.replicas|status.replicas|0} replicas updated and ready"
- group: apps.kruise.io
  kinds: [SidecarSet]
  proof: Generation
  notes:
  - A rollout that a partition or a selector holds back stays Progressing.
  rules:
    suspended:
    - {field: spec.updateStrategy.paused, unlessSynced: true, detail: the rollout is paused}
    synced:
    - *observed
    - {field: status.updatedReadyPods|0, equals: status.matchedPods|0, or: [{field: spec.updateStrategy.type, values: [NotUpdate]}]}
    detail: "{status.updatedReadyPods|0} of {status.matchedPods|0} pods updated and ready"
- group: apps.kruise.io
  kinds: [ResourceDistribution]
  proof: Generation
  rules:
    failed:
    - {field: status.failed, atLeast: "1"}
    synced:
    - *observed
    - {field: status.succeeded|0, equals: status.desired|0}
    detail: &tally "{status.succeeded|0} of {status.desired|0} succeeded, {status.failed|0} failed"
- group: apps.kruise.io
  kinds: [BroadcastJob]
  proof: State
  rules:
    generation: &none {from: None}
    suspended:
    - {field: spec.paused, or: [{field: status.phase, values: [paused]}], unlessSynced: true, detail: the job is paused}
    failed:
    - {field: status.phase, values: [failed], final: true, proves: Ended}
    synced:
    - field: status.phase
      values: [completed]
      # With this policy it never completes, and waits for new nodes.
      or: [&endless {field: spec.completionPolicy.type, values: [Never]}]
    - field: status.phase
      values: [completed]
      proves: Ended
      or: [&allSucceeded {field: status.succeeded, atLeast: status.desired}]
    detail: *tally
- group: apps.kruise.io
  kinds: [ImagePullJob]
  proof: State
  rules:
    generation: *none
    failed:
    - {field: status.failed, atLeast: "1"}
    synced:
    - {field: status.completionTime, present: true, or: [*endless]}
    - *allSucceeded
    - &started {field: status.startTime, present: true}
    detail: *tally
- group: apps.kruise.io
  kinds: [ImageListPullJob]
  proof: State
  rules:
    generation: *none
    failed:
    - {field: status.failedImageStatuses, present: true, detail: "{status.failedImageStatuses.message}"}
    synced:
    - {field: status.completionTime, present: true, or: [*endless]}
    - *allSucceeded
    - *started
- group: apps.kruise.io
  kinds: [EphemeralJob]
  proof: State
  rules:
    generation: *none
    suspended:
    - {field: spec.paused, unlessSynced: true}
    failed:
    - {field: status.phase, values: [Failed, Error]}
    synced:
    - {field: status.phase, values: [Succeeded], proves: Ended}
- group: apps.kruise.io
  kinds: [ContainerRecreateRequest]
  proof: State
  rules:
    generation: *none
    failed:
    # A request ends as Completed whatever happened, and has a message only if it was cut short.
    - {some: status.containerRecreateStates, field: phase, values: [Failed], detail: "{name}: {message|phase}"}
    - {field: status.phase, values: [Completed], and: [{field: status.message, present: true}], detail: "{status.message}"}
    synced:
    - {field: status.phase, values: [Completed], proves: Ended}
- group: apps.kruise.io
  kinds: [WorkloadSpread, PodProbeMarker, PersistentPodState]
  proof: Generation
  mayNeverReport: true
  rules: &onlyObserved
    synced: [*observed]
- group: policy.kruise.io
  kinds: [PodUnavailableBudget]
  proof: Generation
  rules: *onlyObserved
- group: apps.kruise.io
  kinds: [AdvancedCronJob, NodeImage, NodePodProbe]
  proof: Existence
