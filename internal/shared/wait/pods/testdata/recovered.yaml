pod:
  metadata: {name: recovered, uid: "46723902-210c-48bb-989d-4c1a071c3d97", creationTimestamp: "2026-12-26T06:28:06Z"}
  spec: {nodeName: node1, restartPolicy: Always, containers: [{name: app, image: "localhost/busybox:1"}]}
  status:
    phase: Running
    conditions:
    - {type: Ready, status: "True", lastTransitionTime: "2026-12-26T06:28:11Z"}
    - {type: ContainersReady, status: "True", lastTransitionTime: "2026-12-26T06:28:11Z"}
    - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-26T06:28:06Z"}
    containerStatuses:
    - name: app
      ready: true
      restartCount: 1
      state: {running: {startedAt: "2026-12-26T06:28:10Z"}}
      lastState: {terminated: {exitCode: 7, finishedAt: "2026-12-26T06:28:09Z", reason: Error, startedAt: "2026-12-26T06:28:08Z"}}
