pod:
  metadata: {name: oom, uid: "2fe838fb-4179-45b3-a840-303655896150", creationTimestamp: "2026-12-26T06:28:06Z"}
  spec: {nodeName: node1, restartPolicy: Always, containers: [{name: app, image: "localhost/busybox:1"}]}
  status:
    phase: Running
    conditions:
    - type: Ready
      status: "False"
      lastTransitionTime: "2026-12-26T06:28:11Z"
      reason: ContainersNotReady
      message: "containers with unready status: [app]"
    - type: ContainersReady
      status: "False"
      lastTransitionTime: "2026-12-26T06:28:11Z"
      reason: ContainersNotReady
      message: "containers with unready status: [app]"
    - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-26T06:28:06Z"}
    containerStatuses:
    - name: app
      ready: false
      restartCount: 3
      state:
        waiting:
          message: "back-off 40s restarting failed container=app pod=oom_default(2fe838fb-4179-45b3-a840-303655896150)"
          reason: CrashLoopBackOff
      lastState: {terminated: {exitCode: 137, finishedAt: "2026-12-26T06:28:51Z", reason: OOMKilled, startedAt: "2026-12-26T06:28:51Z"}}
events:
- metadata: {name: oom.18f4b9d8d2017123, resourceVersion: "858"}
  involvedObject: {uid: "2fe838fb-4179-45b3-a840-303655896150", fieldPath: "spec.containers{app}"}
  reason: BackOff
  message: "Back-off restarting failed container app in pod oom_default(2fe838fb-4179-45b3-a840-303655896150)"
  count: 6
  lastTimestamp: "2026-12-26T06:29:21Z"
