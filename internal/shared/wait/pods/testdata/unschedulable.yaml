pod:
  metadata: {name: unschedulable, uid: "9d7d4499-3ffb-4ff7-b35b-7befe1ebba03", creationTimestamp: "2026-12-26T06:28:07Z"}
  spec: {restartPolicy: Always, containers: [{name: app, image: "localhost/busybox:1"}]}
  status:
    phase: Pending
    conditions:
    - type: PodScheduled
      status: "False"
      lastTransitionTime: "2026-12-26T06:28:07Z"
      reason: Unschedulable
      message: "0/1 nodes are available: 1 node(s) didn't match Pod's node affinity/selector. no new claims to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling."
events:
- metadata: {name: unschedulable.18f4b9d7a1d59b39, resourceVersion: "290"}
  involvedObject: {uid: "9d7d4499-3ffb-4ff7-b35b-7befe1ebba03"}
  reason: FailedScheduling
  message: "0/1 nodes are available: 1 node(s) didn't match Pod's node affinity/selector. no new claims to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling."
  eventTime: "2026-12-26T06:28:07.011905Z"
