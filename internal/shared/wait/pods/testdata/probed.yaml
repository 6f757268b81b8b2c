pod:
  metadata: {name: probed, uid: f8d92fc0-d577-4212-8ee9-f6694c13a724, creationTimestamp: "2026-12-26T06:28:06Z"}
  spec:
    nodeName: node1
    restartPolicy: Always
    containers:
    - name: app
      image: "localhost/busybox:1"
      readinessProbe:
        exec: {command: ["/busybox", "true"]}
        failureThreshold: 3
        periodSeconds: 3
        successThreshold: 1
        timeoutSeconds: 1
  status:
    phase: Running
    conditions:
    - {type: Ready, status: "True", lastTransitionTime: "2026-12-26T06:28:10Z"}
    - {type: ContainersReady, status: "True", lastTransitionTime: "2026-12-26T06:28:10Z"}
    - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-26T06:28:06Z"}
    containerStatuses: [{name: app, ready: true, restartCount: 0, state: {running: {startedAt: "2026-12-26T06:28:09Z"}}}]
