pod:
  metadata: {name: unready, uid: a98cc35b-1b91-407d-ba9c-89cbd2b4142e, creationTimestamp: "2026-12-26T06:28:07Z"}
  spec:
    nodeName: node1
    restartPolicy: Always
    containers:
    - name: app
      image: "localhost/busybox:1"
      readinessProbe:
        exec: {command: ["/busybox", sh, "-c", "echo not warmed up; exit 1"]}
        failureThreshold: 3
        periodSeconds: 3
        successThreshold: 1
        timeoutSeconds: 1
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
    containerStatuses: [{name: app, ready: false, restartCount: 0, state: {running: {startedAt: "2026-12-26T06:28:09Z"}}}]
events:
- metadata: {name: unready.18f4b9d85e8c43d3, resourceVersion: "828"}
  involvedObject: {uid: a98cc35b-1b91-407d-ba9c-89cbd2b4142e, fieldPath: "spec.containers{app}"}
  reason: Unhealthy
  message: "Readiness probe failed: not warmed up\n"
  count: 21
  lastTimestamp: "2026-12-26T06:29:08Z"
