pod:
  metadata: {name: invalid-image, uid: ddb89ad2-a354-4705-9d55-87579a0a1e3d, creationTimestamp: "2026-12-26T06:28:06Z"}
  spec: {nodeName: node1, restartPolicy: Always, containers: [{name: app, image: "localhost/UPPER:1"}]}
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
      state:
        waiting:
          message: 'Failed to apply default image tag "localhost/UPPER:1": couldn''t parse image name "localhost/UPPER:1": invalid reference format: repository name (UPPER) must be lowercase'
          reason: InvalidImageName
events:
- metadata: {name: invalid-image.18f4b9d7f73dfeb5, resourceVersion: "863"}
  involvedObject: {uid: ddb89ad2-a354-4705-9d55-87579a0a1e3d, fieldPath: "spec.containers{app}"}
  reason: InspectFailed
  message: 'Failed to apply default image tag "localhost/UPPER:1": couldn''t parse image name "localhost/UPPER:1": invalid reference format: repository name (UPPER) must be lowercase'
  count: 8
  lastTimestamp: "2026-12-26T06:29:21Z"
- metadata: {name: invalid-image.18f4b9d7f73e2845, resourceVersion: "864"}
  involvedObject: {uid: ddb89ad2-a354-4705-9d55-87579a0a1e3d, fieldPath: "spec.containers{app}"}
  reason: Failed
  message: "Error: InvalidImageName"
  count: 8
  lastTimestamp: "2026-12-26T06:29:21Z"
