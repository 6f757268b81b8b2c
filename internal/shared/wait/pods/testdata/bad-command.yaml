pod:
  metadata: {name: bad-command, uid: e6ffc96b-793e-416d-ab81-c53ad51a6f90, creationTimestamp: "2026-12-26T06:28:06Z"}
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
          message: "back-off 40s restarting failed container=app pod=bad-command_default(e6ffc96b-793e-416d-ab81-c53ad51a6f90)"
          reason: CrashLoopBackOff
      lastState:
        terminated:
          exitCode: 128
          finishedAt: "2026-12-26T06:28:53Z"
          message: 'failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: exec: "/nothing": stat /nothing: no such file or directory: unknown'
          reason: StartError
          startedAt: "1970-01-01T00:00:00Z"
events:
- metadata: {name: bad-command.18f4b9d842b45c38, resourceVersion: "770"}
  involvedObject: {uid: e6ffc96b-793e-416d-ab81-c53ad51a6f90, fieldPath: "spec.containers{app}"}
  reason: Failed
  message: 'Error: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: exec: "/nothing": stat /nothing: no such file or directory: unknown'
  count: 4
  lastTimestamp: "2026-12-26T06:28:53Z"
- metadata: {name: bad-command.18f4b9d891b0602d, resourceVersion: "853"}
  involvedObject: {uid: e6ffc96b-793e-416d-ab81-c53ad51a6f90, fieldPath: "spec.containers{app}"}
  reason: BackOff
  message: "Back-off restarting failed container app in pod bad-command_default(e6ffc96b-793e-416d-ab81-c53ad51a6f90)"
  count: 6
  lastTimestamp: "2026-12-26T06:29:17Z"
