pod:
  metadata: {name: succeeded, uid: "9e3007fe-d670-4903-b06c-4396bf47ecae", creationTimestamp: "2026-12-26T06:28:07Z"}
  spec: {nodeName: node1, restartPolicy: Never, containers: [{name: app, image: "localhost/busybox:1"}]}
  status:
    phase: Succeeded
    conditions:
    - {type: Ready, status: "False", lastTransitionTime: "2026-12-26T06:28:07Z", reason: PodCompleted}
    - {type: ContainersReady, status: "False", lastTransitionTime: "2026-12-26T06:28:07Z", reason: PodCompleted}
    - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-26T06:28:07Z"}
    containerStatuses:
    - name: app
      ready: false
      restartCount: 0
      state: {terminated: {exitCode: 0, finishedAt: "2026-12-26T06:28:08Z", reason: Completed, startedAt: "2026-12-26T06:28:08Z"}}
