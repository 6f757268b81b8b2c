pod:
  metadata: {name: liveness, uid: c26f58e1-0164-42e8-a3b1-c059521ca3dc, creationTimestamp: "2026-12-26T06:28:07Z"}
  spec: {nodeName: node1, restartPolicy: Always, containers: [{name: app, image: "localhost/busybox:1"}]}
  status:
    phase: Running
    conditions:
    - type: Ready
      status: "False"
      lastTransitionTime: "2026-12-26T06:29:12Z"
      reason: ContainersNotReady
      message: "containers with unready status: [app]"
    - type: ContainersReady
      status: "False"
      lastTransitionTime: "2026-12-26T06:29:12Z"
      reason: ContainersNotReady
      message: "containers with unready status: [app]"
    - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-26T06:28:07Z"}
    containerStatuses:
    - name: app
      ready: false
      restartCount: 4
      state:
        waiting:
          message: "back-off 40s restarting failed container=app pod=liveness_default(c26f58e1-0164-42e8-a3b1-c059521ca3dc)"
          reason: CrashLoopBackOff
      lastState: {terminated: {exitCode: 137, finishedAt: "2026-12-26T06:29:11Z", reason: Error, startedAt: "2026-12-26T06:29:07Z"}}
events:
- metadata: {name: liveness.18f4b9d8dea240f2, resourceVersion: "702"}
  involvedObject: {uid: c26f58e1-0164-42e8-a3b1-c059521ca3dc, fieldPath: "spec.containers{app}"}
  reason: Unhealthy
  message: "Liveness probe failed: not warmed up\n"
  count: 4
  lastTimestamp: "2026-12-26T06:28:39Z"
- metadata: {name: liveness.18f4b9db72a4059a, resourceVersion: "775"}
  involvedObject: {uid: c26f58e1-0164-42e8-a3b1-c059521ca3dc, fieldPath: "spec.containers{app}"}
  reason: BackOff
  message: "Back-off restarting failed container app in pod liveness_default(c26f58e1-0164-42e8-a3b1-c059521ca3dc)"
  count: 5
  lastTimestamp: "2026-12-26T06:28:54Z"
