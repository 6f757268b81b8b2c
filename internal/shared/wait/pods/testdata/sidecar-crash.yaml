pod:
  metadata: {name: sidecar-crash, uid: "1f516a84-ec79-488c-a959-eed4bca62bc2", creationTimestamp: "2026-12-26T06:28:06Z"}
  spec:
    nodeName: node1
    restartPolicy: Always
    initContainers: [{name: proxy, image: "localhost/busybox:1", restartPolicy: Always}]
    containers: [{name: app, image: "localhost/busybox:1"}]
  status:
    phase: Running
    conditions:
    - type: Ready
      status: "False"
      lastTransitionTime: "2026-12-26T06:28:06Z"
      reason: ContainersNotReady
      message: "containers with unready status: [proxy]"
    - type: ContainersReady
      status: "False"
      lastTransitionTime: "2026-12-26T06:28:06Z"
      reason: ContainersNotReady
      message: "containers with unready status: [proxy]"
    - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-26T06:28:06Z"}
    initContainerStatuses:
    - name: proxy
      ready: false
      restartCount: 3
      state:
        waiting:
          message: "back-off 40s restarting failed container=proxy pod=sidecar-crash_default(1f516a84-ec79-488c-a959-eed4bca62bc2)"
          reason: CrashLoopBackOff
      lastState: {terminated: {exitCode: 7, finishedAt: "2026-12-26T06:28:50Z", reason: Error, startedAt: "2026-12-26T06:28:50Z"}}
    containerStatuses: [{name: app, ready: true, restartCount: 0, state: {running: {startedAt: "2026-12-26T06:28:10Z"}}}]
events:
- metadata: {name: sidecar-crash.18f4b9d8d3bcce5b, resourceVersion: "861"}
  involvedObject: {uid: "1f516a84-ec79-488c-a959-eed4bca62bc2", fieldPath: "spec.initContainers{proxy}"}
  reason: BackOff
  message: "Back-off restarting failed container proxy in pod sidecar-crash_default(1f516a84-ec79-488c-a959-eed4bca62bc2)"
  count: 6
  lastTimestamp: "2026-12-26T06:29:21Z"
