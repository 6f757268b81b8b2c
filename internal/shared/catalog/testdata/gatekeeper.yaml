- name: a template is loaded by two pods, broken and fixed
  apiVersion: templates.gatekeeper.sh/v1
  kind: ConstraintTemplate
  steps:
  - {note: created, want: NeverSynced}
  - {note: no CRD yet, status: {created: false, byPod: [{id: audit, observedGeneration: 1}]}, want: Progressing}
  - {note: loaded, status: {created: true, byPod: [{id: audit, observedGeneration: 1}, {id: webhook, observedGeneration: 1}]}, want: Synced}
  - note: one pod finds an error
    generation: 2
    status:
      created: true
      byPod:
      - {id: audit, observedGeneration: 2, errors: [{code: ingest_error, message: unexpected token}]}
      - {id: webhook, observedGeneration: 1}
    want: Error
    detail: "audit: unexpected token"
  - {note: edited, generation: 3, want: GenerationBehind}
  - note: one pod has loaded it
    status: {created: true, byPod: [{id: audit, observedGeneration: 3}, {id: webhook, observedGeneration: 1}]}
    want: GenerationBehind
  - {note: fixed, status: {created: true, byPod: [{id: audit, observedGeneration: 3}, {id: webhook, observedGeneration: 3}]}, want: Synced}
- name: a constraint with violations is enforced
  apiVersion: constraints.gatekeeper.sh/v1beta1
  kind: RequiredLabels
  healthy: true
  steps:
  - {note: audited before any pod reports, status: {totalViolations: 4}, want: NeverSynced}
  - {note: enforced, status: {totalViolations: 4, byPod: [{id: audit, enforced: true, observedGeneration: 1}]}, want: Synced}
- name: a mutator conflicts after a change
  apiVersion: mutations.gatekeeper.sh/v1
  kind: Assign
  also: [AssignImage, AssignMetadata, ModifySet]
  steps:
  - {note: enforced, status: {byPod: [{id: webhook, enforced: true, observedGeneration: 1}]}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - {note: in conflict, status: {byPod: [{id: webhook, observedGeneration: 2, errors: [{message: conflicting schemas}]}]}, want: Error}
- name: an expansion template is loaded, and rejected after a change
  apiVersion: expansion.gatekeeper.sh/v1beta1
  kind: ExpansionTemplate
  steps: &rejected
  - {note: loaded, status: {byPod: [{id: audit, observedGeneration: 1}]}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - {note: rejected, status: {byPod: [{id: audit, observedGeneration: 2, errors: [{message: invalid}]}]}, want: Error}
- {name: a connection is rejected after a change, apiVersion: connection.gatekeeper.sh/v1alpha1, kind: Connection, steps: *rejected}
- {name: a config is rejected after a change, apiVersion: config.gatekeeper.sh/v1alpha1, kind: Config, steps: *rejected}
- {name: a provider is rejected after a change, apiVersion: externaldata.gatekeeper.sh/v1beta1, kind: Provider, steps: *rejected}
