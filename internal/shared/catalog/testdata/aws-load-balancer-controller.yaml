- name: targets are registered, changed, and cannot be removed
  apiVersion: elbv2.k8s.aws/v1beta1
  kind: TargetGroupBinding
  steps:
  - {note: created, want: NeverSynced}
  - {note: registered, status: {observedGeneration: 1}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - {note: registered again, status: {observedGeneration: 2}, want: Synced}
  - note: the cleanup is refused
    generation: 3
    metadata: {deletionTimestamp: "2026-01-05T10:00:00Z"}
    status:
      observedGeneration: 2
      conditions: [{type: Ready, status: "False", reason: FailedCleanup, message: AccessDenied, observedGeneration: 3}]
    want: ErrorDeleting
- name: a rule waits for its Secret
  apiVersion: gateway.k8s.aws/v1beta1
  kind: ListenerRuleConfiguration
  healthy: true
  steps:
  - note: no Secret yet
    status: {observedGeneration: 1, accepted: false, message: "secret [shop/oidc] not found"}
    want: Progressing
    detail: not found
  - {note: accepted, status: {observedGeneration: 1, accepted: true, message: Accepted}, want: Synced}
