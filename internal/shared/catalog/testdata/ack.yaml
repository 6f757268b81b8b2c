- name: a resource waits for a reference and is created
  apiVersion: rds.services.k8s.aws/v1alpha1
  kind: DBInstance
  healthy: true
  steps:
  - {note: created, want: NeverSynced}
  - note: the subnet group is not ready
    status:
      conditions: [{type: ACK.ReferencesResolved, status: Unknown, message: not synced yet}, {type: ACK.ResourceSynced, status: Unknown}]
    want: Progressing
    detail: not synced yet
  - {note: creating, status: {conditions: [{type: ACK.ResourceSynced, status: "False"}]}, want: Progressing}
  - note: filling in defaults
    status: {conditions: [&synced {type: ACK.ResourceSynced, status: "True"}, {type: ACK.LateInitialized, status: "False"}]}
    want: Progressing
  - {note: available, status: {conditions: [*synced, {type: Ready, status: "True"}]}, want: PhaseOnly}
- name: a cluster is upgraded and a change waits for its turn
  apiVersion: eks.services.k8s.aws/v1alpha1
  kind: Cluster
  healthy: true
  steps:
  - note: the upgrade has been requested
    generation: 2
    status:
      conditions:
      - {type: ACK.ResourceSynced, status: "False", message: Cluster is currently being updated}
      - type: ACK.Recoverable
        status: "True"
        message: &updating cluster has started asynchronously updating, cannot be modified until 'ACTIVE'
      - {type: Ready, status: "False", reason: ACK.Recoverable, message: *updating}
    want: Progressing
    detail: asynchronously updating
  - note: another update is in the way
    generation: 3
    status: {conditions: [*synced, {type: ACK.Recoverable, status: "True", message: *updating}]}
    want: Progressing
  - {note: active, status: {conditions: [*synced]}, want: PhaseOnly}
- name: parameters are changed
  apiVersion: rds.services.k8s.aws/v1alpha1
  kind: DBParameterGroup
  healthy: true
  steps:
  - note: written, and about to be read back
    status:
      conditions:
      - {type: ACK.Recoverable, status: "True", message: "parameter overrides modified, requeuing to refresh status"}
      - &unknown {type: ACK.ResourceSynced, status: Unknown}
    want: Progressing
  - {note: read back, status: {conditions: [*synced]}, want: PhaseOnly}
- name: a deletion takes a while
  apiVersion: rds.services.k8s.aws/v1alpha1
  kind: DBInstance
  steps:
  - note: AWS is deleting it
    metadata: {deletionTimestamp: "2026-01-05T10:00:00Z"}
    status:
      conditions:
      - *synced
      - {type: ACK.Recoverable, status: "True", message: "DB instance in 'deleting' state, cannot be modified or deleted."}
    want: Deleting
- name: a reference has failed for good
  apiVersion: rds.services.k8s.aws/v1alpha1
  kind: DBInstance
  steps:
  - note: the subnet group is terminal
    status: {conditions: [{type: ACK.ReferencesResolved, status: "False", message: Reference resolution failed}]}
    want: Error
    detail: Reference resolution failed
- name: a resource is refused
  apiVersion: sqs.services.k8s.aws/v1alpha1
  kind: Queue
  steps:
  - note: retried
    status: {conditions: [{type: ACK.Recoverable, status: "True", message: AccessDenied}, *unknown]}
    want: Error
    detail: AccessDenied
  - {note: given up, status: &terminal {conditions: [{type: ACK.Terminal, status: "True"}]}, want: Error, stalled: true}
  - {note: fixed, generation: 2, status: {conditions: [*synced]}, want: PhaseOnly}
- name: a resource is adopted at the second try
  apiVersion: services.k8s.aws/v1alpha1
  kind: AdoptedResource
  steps:
  - {note: not found, status: {conditions: [{type: ACK.Adopted, status: "False", message: resource not found}]}, want: Error}
  - {note: adopted, status: {conditions: [{type: ACK.Adopted, status: "True"}]}, want: PhaseOnly}
- name: an export has a path that cannot be parsed
  apiVersion: services.k8s.aws/v1alpha1
  kind: FieldExport
  steps:
  - {note: created, want: Exists}
  - {note: given up, status: *terminal, want: Error, stalled: true}
