pod:
  metadata: {name: exits-zero, uid: "69476ce2-85fb-4a36-861e-098f70a181ac", creationTimestamp: "2026-12-26T06:28:06Z"}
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
          message: "back-off 40s restarting failed container=app pod=exits-zero_default(69476ce2-85fb-4a36-861e-098f70a181ac)"
          reason: CrashLoopBackOff
      lastState: {terminated: {exitCode: 0, finishedAt: "2026-12-26T06:28:47Z", reason: Completed, startedAt: "2026-12-26T06:28:47Z"}}
events:
- metadata: {name: exits-zero.18f4b9d8547ad9d4, resourceVersion: "841"}
  involvedObject: {uid: "69476ce2-85fb-4a36-861e-098f70a181ac", fieldPath: "spec.containers{app}"}
  reason: BackOff
  message: "Back-off restarting failed container app in pod exits-zero_default(69476ce2-85fb-4a36-861e-098f70a181ac)"
  count: 7
  lastTimestamp: "2026-12-26T06:29:12Z"
