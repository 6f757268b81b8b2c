pod:
  metadata: {name: missing-configmap, uid: cb2f2695-d563-4de9-af33-e8aea277ff73, creationTimestamp: "2026-12-26T06:28:06Z"}
  spec: {nodeName: node1, restartPolicy: Always, containers: [{name: app, image: "localhost/busybox:1"}]}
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
    containerStatuses:
    - name: app
      ready: false
      restartCount: 0
      state: {waiting: {message: 'configmap "settings" not found', reason: CreateContainerConfigError}}
events:
- metadata: {name: missing-configmap.18f4b9d831d67784, resourceVersion: "856"}
  involvedObject: {uid: cb2f2695-d563-4de9-af33-e8aea277ff73, fieldPath: "spec.containers{app}"}
  reason: Failed
  message: 'Error: configmap "settings" not found'
  count: 8
  lastTimestamp: "2026-12-26T06:29:20Z"
