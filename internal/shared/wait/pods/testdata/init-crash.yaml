pod:
  metadata: {name: init-crash, uid: d487b8d8-df48-4c9a-9d37-2db0112e1cfc, creationTimestamp: "2026-12-26T06:28:06Z"}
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
    initContainerStatuses:
    - name: migrate
      ready: false
      restartCount: 3
      state:
        waiting:
          message: "back-off 40s restarting failed container=migrate pod=init-crash_default(d487b8d8-df48-4c9a-9d37-2db0112e1cfc)"
          reason: CrashLoopBackOff
      lastState: {terminated: {exitCode: 7, finishedAt: "2026-12-26T06:28:48Z", reason: Error, startedAt: "2026-12-26T06:28:48Z"}}
    containerStatuses: [{name: app, ready: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}]
events:
- metadata: {name: init-crash.18f4b9d892e659b3, resourceVersion: "848"}
  involvedObject: {uid: d487b8d8-df48-4c9a-9d37-2db0112e1cfc, fieldPath: "spec.initContainers{migrate}"}
  reason: BackOff
  message: "Back-off restarting failed container migrate in pod init-crash_default(d487b8d8-df48-4c9a-9d37-2db0112e1cfc)"
  count: 6
  lastTimestamp: "2026-12-26T06:29:15Z"
