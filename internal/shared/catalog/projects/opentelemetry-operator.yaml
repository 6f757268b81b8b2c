title: OpenTelemetry operator
entries:
- group: opentelemetry.io
  kinds: [OpenTelemetryCollector]
  proof: Generation
  rules:
    # The status counts ready pods of any revision.
    delegates: true
    suspended:
    - {field: spec.managementState, values: [unmanaged], detail: The collector is unmanaged.}
    failed:
    # The operator cannot count the pods until the workload that it has just created is in its cache.
    - {condition: Ready, status: "False", except: [StatusUpdateFailed]}
    synced:
    # Ready only says that the workload was written. Older releases lack it, and the generation too.
    - {condition: Ready, ifPresent: true}
    - {field: status.version, present: true}
    - field: status.scale.replicas|0
      atLeast: spec.replicas|1
      or: [{field: spec.mode, values: [daemonset, sidecar]}]
      detail: "{status.scale.replicas|0} of {spec.replicas|1} pods exist."
    # A new DaemonSet counts 0 of 0.
    - field: status.scale.replicas|0
      atLeast: "1"
      or: [{field: spec.mode, values: [daemonset], not: true}]
      detail: No node has been given a pod.
    - field: spec.mode
      values: [sidecar]
      or:
      - expression: >-
          self.?status.?scale.?statusReplicas.orValue("").split("/").all(count, count == string(self.?status.?scale.?replicas.orValue(0)))
      detail: "{status.scale.statusReplicas|0} pods are ready."
- group: opentelemetry.io
  kinds: [ClusterObservability]
  proof: Generation
  rules:
    failed:
    - {field: status.phase, values: [Conflicted]}
    synced:
    - {field: status.phase, values: [Ready]}
    detail: "{status.message}"
- group: opentelemetry.io
  kinds: [Instrumentation]
  proof: Existence
- group: opentelemetry.io
  kinds: [TargetAllocator, OpAMPBridge]
  proof: Existence
  caveats:
  - It does not report whether its operator has applied an edit.
  rules:
    delegates: true
