pod:
  metadata: {name: crash-loop, uid: "2c155bcd-4e29-4039-9f37-5bea5ba0b5c9", creationTimestamp: "2026-12-26T06:28:06Z"}
  spec: {nodeName: node1, restartPolicy: Always, containers: [{name: app, image: "localhost/busybox:1"}]}
  status:
    phase: Running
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
    containerStatuses:
    - name: app
      ready: false
      restartCount: 3
      state:
        waiting:
          message: "back-off 40s restarting failed container=app pod=crash-loop_default(2c155bcd-4e29-4039-9f37-5bea5ba0b5c9)"
          reason: CrashLoopBackOff
      lastState: {terminated: {exitCode: 7, finishedAt: "2026-12-26T06:28:51Z", reason: Error, startedAt: "2026-12-26T06:28:51Z"}}
events:
- metadata: {name: crash-loop.18f4b9d84dd879b4, resourceVersion: "819"}
  involvedObject: {uid: "2c155bcd-4e29-4039-9f37-5bea5ba0b5c9", fieldPath: "spec.containers{app}"}
  reason: BackOff
  message: "Back-off restarting failed container app in pod crash-loop_default(2c155bcd-4e29-4039-9f37-5bea5ba0b5c9)"
  count: 5
  lastTimestamp: "2026-12-26T06:29:07Z"
