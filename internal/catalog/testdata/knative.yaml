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
