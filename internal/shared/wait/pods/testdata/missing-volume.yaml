pod:
  metadata: {name: missing-volume, uid: "55102364-2455-4e5b-bcee-7fd11b379b7a", creationTimestamp: "2026-12-26T06:28:06Z"}
  spec: {nodeName: node1, restartPolicy: Always, containers: [{name: app, image: "localhost/busybox:1"}]}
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
    containerStatuses: [{name: app, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]
events:
- metadata: {name: missing-volume.18f4b9d7a5a1aa35, resourceVersion: "838"}
  involvedObject: {uid: "55102364-2455-4e5b-bcee-7fd11b379b7a"}
  reason: FailedMount
  message: 'MountVolume.SetUp failed for volume "tls" : secret "tls" not found'
  count: 8
  lastTimestamp: "2026-12-26T06:29:10Z"
