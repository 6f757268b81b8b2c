pod:
  metadata: {name: gated, uid: ad55be18-b710-45c0-8f97-588b370e1e05, creationTimestamp: "2026-12-26T06:28:07Z"}
  spec:
    nodeName: node1
    restartPolicy: Always
    readinessGates: [{conditionType: "example.com/registered"}]
    containers: [{name: app, image: "localhost/busybox:1"}]
  status:
    phase: Running
    conditions:
    - type: Ready
      status: "False"
      lastTransitionTime: "2026-12-26T06:28:07Z"
      reason: ReadinessGatesNotReady
      message: 'corresponding condition of pod readiness gate "example.com/registered" does not exist.'
    - {type: ContainersReady, status: "True", lastTransitionTime: "2026-12-26T06:28:09Z"}
    - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-26T06:28:07Z"}
    containerStatuses: [{name: app, ready: true, restartCount: 0, state: {running: {startedAt: "2026-12-26T06:28:09Z"}}}]
