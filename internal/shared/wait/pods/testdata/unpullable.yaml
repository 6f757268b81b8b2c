pod:
  metadata: {name: unpullable, uid: "0a9b3718-6718-45d2-849e-4bee799c006b", creationTimestamp: "2026-12-26T06:28:06Z"}
  spec: {nodeName: node1, restartPolicy: Always, containers: [{name: app, image: "localhost:5000/missing:1"}]}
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
          message: 'Back-off pulling image "localhost:5000/missing:1": ErrImagePull: failed to pull and unpack image "localhost:5000/missing:1": failed to resolve reference "localhost:5000/missing:1": failed to do request: Head "http://localhost:5000/v2/missing/manifests/1": dial tcp 127.0.0.1:5000: connect: connection refused'
          reason: ImagePullBackOff
events:
- metadata: {name: unpullable.18f4b9d800f09d94, resourceVersion: "742"}
  involvedObject: {uid: "0a9b3718-6718-45d2-849e-4bee799c006b", fieldPath: "spec.containers{app}"}
  reason: Failed
  message: 'Failed to pull image "localhost:5000/missing:1": failed to pull and unpack image "localhost:5000/missing:1": failed to resolve reference "localhost:5000/missing:1": failed to do request: Head "http://localhost:5000/v2/missing/manifests/1": dial tcp 127.0.0.1:5000: connect: connection refused'
  count: 3
  lastTimestamp: "2026-12-26T06:28:49Z"
- metadata: {name: unpullable.18f4b9d800f57de5, resourceVersion: "743"}
  involvedObject: {uid: "0a9b3718-6718-45d2-849e-4bee799c006b", fieldPath: "spec.containers{app}"}
  reason: Failed
  message: "Error: ErrImagePull"
  count: 3
  lastTimestamp: "2026-12-26T06:28:49Z"
- metadata: {name: unpullable.18f4b9d80708bde1, resourceVersion: "850"}
  involvedObject: {uid: "0a9b3718-6718-45d2-849e-4bee799c006b", fieldPath: "spec.containers{app}"}
  reason: Failed
  message: "Error: ImagePullBackOff"
  count: 4
  lastTimestamp: "2026-12-26T06:29:15Z"
