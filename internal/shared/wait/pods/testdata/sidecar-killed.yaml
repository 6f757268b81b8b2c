pod:
  metadata: {name: sidecar-killed, uid: "37550e72-7256-4373-94c1-c8e9c880c1b4", creationTimestamp: "2026-12-26T06:28:06Z"}
  spec:
    nodeName: node1
    restartPolicy: Never
    initContainers: [{name: proxy, image: "localhost/busybox:1", restartPolicy: Always}]
    containers: [{name: app, image: "localhost/busybox:1"}]
  status:
    phase: Failed
    conditions:
    - {type: Ready, status: "False", lastTransitionTime: "2026-12-26T06:28:06Z", reason: PodFailed}
    - {type: ContainersReady, status: "False", lastTransitionTime: "2026-12-26T06:28:06Z", reason: PodFailed}
    - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-26T06:28:06Z"}
    initContainerStatuses:
    - name: proxy
      ready: false
      restartCount: 0
      state: {terminated: {exitCode: 137, finishedAt: "2026-12-26T06:28:13Z", reason: Error, startedAt: "2026-12-26T06:28:09Z"}}
    containerStatuses:
    - name: app
      ready: false
      restartCount: 0
      state: {terminated: {exitCode: 7, finishedAt: "2026-12-26T06:28:10Z", reason: Error, startedAt: "2026-12-26T06:28:10Z"}}
