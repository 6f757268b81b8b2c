pod:
  metadata: {name: hook, uid: "97255378-2160-44f4-a39a-95ed67692722", creationTimestamp: "2026-12-26T06:28:07Z"}
  spec: {nodeName: node1, restartPolicy: Always, containers: [{name: app, image: "localhost/busybox:1"}]}
  status:
    phase: Running
    conditions:
    - type: Ready
      status: "False"
      lastTransitionTime: "2026-12-26T06:28:07Z"
      reason: ContainersNotReady
      message: "containers with unready status: [app]"
    - type: ContainersReady
      status: "False"
      lastTransitionTime: "2026-12-26T06:28:07Z"
      reason: ContainersNotReady
      message: "containers with unready status: [app]"
    - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-26T06:28:07Z"}
    containerStatuses:
    - name: app
      ready: false
      restartCount: 3
      state:
        waiting:
          message: "back-off 40s restarting failed container=app pod=hook_default(97255378-2160-44f4-a39a-95ed67692722)"
          reason: CrashLoopBackOff
      lastState: {terminated: {exitCode: 137, finishedAt: "2026-12-26T06:28:57Z", reason: Error, startedAt: "2026-12-26T06:28:55Z"}}
events:
- metadata: {name: hook.18f4b9d84401a25a, resourceVersion: "781"}
  involvedObject: {uid: "97255378-2160-44f4-a39a-95ed67692722", fieldPath: "spec.containers{app}"}
  reason: FailedPostStartHook
  message: "PostStartHook failed"
  count: 4
  lastTimestamp: "2026-12-26T06:28:55Z"
- metadata: {name: hook.18f4b9d9879fa843, resourceVersion: "843"}
  involvedObject: {uid: "97255378-2160-44f4-a39a-95ed67692722", fieldPath: "spec.containers{app}"}
  reason: BackOff
  message: "Back-off restarting failed container app in pod hook_default(97255378-2160-44f4-a39a-95ed67692722)"
  count: 8
  lastTimestamp: "2026-12-26T06:29:13Z"
