pod:
  metadata: {name: init-running, uid: "2c86dc6e-ee35-4d21-b3b0-2d6076fb2f6c", creationTimestamp: "2026-12-26T06:28:06Z"}
  spec:
    nodeName: node1
    restartPolicy: Always
    initContainers: [{name: migrate, image: "localhost/busybox:1"}]
    containers: [{name: app, image: "localhost/busybox:1"}]
  status:
    phase: Pending
    conditions:
    - type: Ready
      status: "False"
      lastTransitionTime: "2026-12-26T06:28:06Z"
      reason: ContainersNotReady
      message: "containers with unready status: [app]"
    - type: ContainersReady
      status: "False"
      lastTransitionTime: "2026-12-26T06:28:06Z"
      reason: ContainersNotReady
      message: "containers with unready status: [app]"
    - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-26T06:28:06Z"}
    initContainerStatuses: [{name: migrate, ready: false, restartCount: 0, state: {running: {startedAt: "2026-12-26T06:28:08Z"}}}]
    containerStatuses: [{name: app, ready: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}]
