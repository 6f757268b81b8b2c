pod:
  metadata: {name: running, uid: "69ee999e-ff94-4d40-bb23-ad9486cbc4b8", creationTimestamp: "2026-12-26T06:28:06Z"}
  spec: {nodeName: node1, restartPolicy: Always, containers: [{name: app, image: "localhost/busybox:1"}]}
  status:
    phase: Running
    conditions:
    - {type: Ready, status: "True", lastTransitionTime: "2026-12-26T06:28:08Z"}
    - {type: ContainersReady, status: "True", lastTransitionTime: "2026-12-26T06:28:08Z"}
    - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-26T06:28:06Z"}
    containerStatuses: [{name: app, ready: true, restartCount: 0, state: {running: {startedAt: "2026-12-26T06:28:08Z"}}}]
