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
- name: a resource is refused
  apiVersion: sqs.services.k8s.aws/v1alpha1
  kind: Queue
  steps:
  - note: retried
    status: {conditions: [{type: ACK.Recoverable, status: "True", message: AccessDenied}]}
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
