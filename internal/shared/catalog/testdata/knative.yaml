- name: a Service whose first revision fails is fixed
  apiVersion: serving.knative.dev/v1
  kind: Service
  steps:
  - {note: created, want: NeverSynced}
  - note: the revision fails
    status:
      observedGeneration: 1
      conditions:
      - {type: ConfigurationsReady, status: "False", reason: RevisionFailed, message: the image cannot be fetched}
      - &noRevision
        type: RoutesReady
        status: "False"
        reason: RevisionMissing
        message: Configuration "web" does not have any ready Revision.
      - &notReady {type: Ready, status: "False", reason: RevisionMissing}
    want: Error
    detail: image cannot be fetched
  - {note: image corrected, generation: 2, want: GenerationBehind}
  - note: the Route still speaks of the first revision
    status: {observedGeneration: 2, conditions: [{type: ConfigurationsReady, status: Unknown, reason: OutOfDate}, *noRevision, *notReady]}
    want: Progressing
  - note: the revision is ready before the Route notices
    status:
      observedGeneration: 2
      latestCreatedRevisionName: web-00002
      latestReadyRevisionName: web-00002
      conditions: [{type: ConfigurationsReady, status: "True"}, *noRevision, *notReady]
    want: Progressing
  - note: ready
    status:
      observedGeneration: 2
      conditions: [{type: ConfigurationsReady, status: "True"}, {type: RoutesReady, status: "True"}, {type: Ready, status: "True"}]
    want: Synced
  - note: traffic is sent to a revision that does not exist
    generation: 3
    status:
      observedGeneration: 3
      latestCreatedRevisionName: web-00002
      latestReadyRevisionName: web-00002
      conditions:
      - {type: ConfigurationsReady, status: "True"}
      - {type: RoutesReady, status: "False", reason: RevisionMissing, message: Revision "web-00009" referenced in traffic not found.}
      - *notReady
    want: Error
    detail: web-00009
- name: a revision waits for a node, runs, and fails after a change
  apiVersion: serving.knative.dev/v1
  kind: Revision
  also: [Configuration, Route, DomainMapping]
  steps:
  - {note: deploying, status: {observedGeneration: 1, conditions: [{type: Ready, status: Unknown, reason: Deploying}]}, want: Progressing}
  - {note: no node, status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", reason: Unschedulable}]}, want: Progressing}
  - note: scaled to zero
    status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}, {type: Active, status: "False", severity: Info}]}
    want: Synced
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: never starts
    status: {observedGeneration: 2, conditions: [{type: Ready, status: "False", reason: ProgressDeadlineExceeded}]}
    want: Error
- name: a Trigger is created before its Broker, and changed
  apiVersion: eventing.knative.dev/v1
  kind: Trigger
  healthy: true
  steps:
  - note: no broker yet
    status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", reason: BrokerDoesNotExist}]}
    want: Progressing
  - {note: ready, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: the new generation resets Ready
    status: {observedGeneration: 2, conditions: [{type: Ready, status: Unknown, reason: NewObservedGenFailure}]}
    want: Progressing
  - {note: ready again, status: {observedGeneration: 2, conditions: [{type: Ready, status: "True"}]}, want: Synced}
- name: a Broker cannot create its channel
  apiVersion: eventing.knative.dev/v1
  kind: Broker
  steps:
  - note: failed
    status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", reason: ChannelTemplateFailed}]}
    want: Error
- name: a Service waits for the cluster to grow
  apiVersion: serving.knative.dev/v1
  kind: Service
  healthy: true
  steps:
  - note: no node has room for the new revision
    generation: 2
    status:
      observedGeneration: 2
      latestCreatedRevisionName: web-00002
      latestReadyRevisionName: web-00001
      conditions:
      - type: ConfigurationsReady
        status: "False"
        reason: RevisionFailed
        message: &noRoom 'Revision "web-00002" failed with message: 0/3 nodes are available: 3 Insufficient cpu..'
      - {type: RoutesReady, status: "True"}
      - {type: Ready, status: "False", reason: RevisionFailed, message: *noRoom}
    want: Progressing
    detail: Insufficient cpu
  - note: a node has joined
    status:
      observedGeneration: 2
      conditions: [{type: ConfigurationsReady, status: "True"}, {type: RoutesReady, status: "True"}, {type: Ready, status: "True"}]
    want: Synced
- name: a Configuration waits for the cluster to grow
  apiVersion: serving.knative.dev/v1
  kind: Configuration
  healthy: true
  steps:
  - note: no node has room
    status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", reason: RevisionFailed, message: *noRoom}]}
    want: Progressing
  - {note: a node has joined, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}, want: Synced}
- name: a Subscription is created with its subscriber
  apiVersion: messaging.knative.dev/v1
  kind: Subscription
  healthy: true
  steps:
  - note: the subscriber has no address yet
    status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", reason: SubscriberResolveFailed}]}
    want: Progressing
  - {note: ready, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}, want: Synced}
