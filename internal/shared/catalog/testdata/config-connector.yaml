- name: a resource waits for its dependency and is updated
  apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubSubscription
  healthy: true
  steps:
  - {note: created, want: NeverSynced}
  - note: no topic yet
    status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", reason: DependencyNotFound}]}
    want: Progressing
  - note: up to date
    status: {observedGeneration: 1, conditions: &upToDate [{type: Ready, status: "True", reason: UpToDate}]}
    want: Synced
  - {note: changed, generation: 2, want: GenerationBehind}
  - {note: updating, status: {observedGeneration: 2, conditions: [{type: Ready, status: "False", reason: Updating}]}, want: Progressing}
  - {note: updated, status: {observedGeneration: 2, conditions: *upToDate}, want: Synced}
- name: a resource fails, is fixed and cannot be deleted
  apiVersion: storage.cnrm.cloud.google.com/v1beta1
  kind: StorageBucket
  steps:
  - {note: refused, status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", reason: UpdateFailed}]}, want: Error}
  - {note: fixed, generation: 2, want: GenerationBehind}
  - note: not empty
    generation: 3
    metadata: {deletionTimestamp: "2026-01-05T10:00:00Z"}
    status: {observedGeneration: 3, conditions: [{type: Ready, status: "False", reason: DeleteFailed}]}
    want: ErrorDeleting
- name: the operator's settings are fixed
  apiVersion: core.cnrm.cloud.google.com/v1beta1
  kind: ConfigConnector
  also: [ConfigConnectorContext]
  steps: &settings
  - {note: invalid, status: {observedGeneration: 1, healthy: false, errors: [no service account]}, want: Error, detail: no service account}
  - {note: fixed, generation: 2, want: GenerationBehind}
  - {note: healthy, status: {observedGeneration: 2, healthy: true}, want: Synced}
- {name: a customization is fixed, apiVersion: customize.core.cnrm.cloud.google.com/v1beta1, kind: ControllerResource, steps: *settings}
