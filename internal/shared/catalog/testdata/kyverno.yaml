- name: a policy waits for the webhooks
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  also: [Policy]
  healthy: true
  steps:
  - {note: created, want: NeverSynced}
  - {note: waiting, status: {conditions: [{type: Ready, status: "False", reason: Failed, message: Not Ready}]}, want: Progressing}
  - {note: ready, status: {conditions: &ready [{type: Ready, status: "True", reason: Succeeded}]}, want: PhaseOnly}
- name: a context entry is loaded at the second attempt
  apiVersion: kyverno.io/v2
  kind: GlobalContextEntry
  steps:
  - {note: failed, status: {conditions: [{type: Ready, status: "False", reason: Failed}]}, want: Error}
  - {note: loaded, status: {conditions: *ready}, want: PhaseOnly}
- name: a context entry calls an API, in a release that writes no condition
  apiVersion: kyverno.io/v2
  kind: GlobalContextEntry
  healthy: true
  steps:
  - {note: created, spec: {apiCall: {urlPath: /version}}, want: NeverSynced}
  - {note: called, status: {lastRefreshTime: "2026-01-01T00:00:00Z"}, want: PhaseOnly}
- name: a context entry lists resources, and gets no status
  apiVersion: kyverno.io/v2
  kind: GlobalContextEntry
  healthy: true
  steps:
  - {note: created, spec: {kubernetesResource: {group: apps, version: v1, resource: deployments}}, want: Exists}
- name: an update request is retried
  apiVersion: kyverno.io/v2
  kind: UpdateRequest
  steps:
  - {note: pending, status: {state: Pending}, want: Progressing}
  - {note: failed, status: {state: Failed, message: forbidden}, want: Error, detail: forbidden}
  - {note: done, status: {state: Completed}, want: PhaseOnly}
- name: a CEL policy waits for its webhook and lacks a permission
  apiVersion: policies.kyverno.io/v1
  kind: ValidatingPolicy
  also: [GeneratingPolicy, ImageValidatingPolicy, MutatingPolicy, NamespacedValidatingPolicy]
  steps:
  - note: no webhook yet
    status: {conditionStatus: {ready: false, conditions: [{type: WebhookConfigured, status: "False", reason: Failed}]}}
    want: Progressing
  - note: no permission
    status:
      conditionStatus:
        ready: false
        conditions: [&webhook {type: WebhookConfigured, status: "True"}, {type: RBACPermissionsGranted, status: "False", reason: Failed}]
    want: Error
  - note: ready
    status: {conditionStatus: {ready: true, conditions: [*webhook, {type: RBACPermissionsGranted, status: "True"}]}}
    want: PhaseOnly
