- name: an instance starts, and fails after a change
  apiVersion: grafana.integreatly.org/v1beta1
  kind: Grafana
  steps:
  - {note: the pod does not answer yet, status: {stage: complete, stageStatus: failed, lastMessage: connection refused}, want: Progressing}
  - note: ready
    status: {stage: complete, stageStatus: success, conditions: [{type: GrafanaReady, status: "True", observedGeneration: 1}]}
    want: Synced
  - {note: changed, generation: 2, want: GenerationBehind}
  - {note: failed, status: {stage: deployment, stageStatus: failed, lastMessage: invalid selector}, want: Error, detail: invalid selector}
  - {note: a release without the condition, status: {stage: complete, stageStatus: success}, want: NoGeneration}
  - {note: suspended, generation: 3, spec: {suspend: true}, want: Suspended}
- name: a dashboard waits for its instance, breaks and is fixed
  apiVersion: grafana.integreatly.org/v1beta1
  kind: GrafanaDashboard
  steps:
  - {note: no instance, status: {conditions: [{type: NoMatchingInstance, status: "True", observedGeneration: 1}]}, want: Progressing}
  - {note: applied, status: {conditions: [{type: DashboardSynchronized, status: "True", observedGeneration: 1}]}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - {note: invalid, status: {conditions: [{type: InvalidSpec, status: "True", observedGeneration: 2}]}, want: Error}
  - {note: edited, generation: 3, want: GenerationBehind}
  - note: refused
    status: {conditions: [{type: DashboardSynchronized, status: "False", reason: ApplyFailed, observedGeneration: 3}]}
    want: Error
  - {note: fixed, status: {conditions: [{type: DashboardSynchronized, status: "True", observedGeneration: 3}]}, want: Synced}
- name: a rule group waits for its folder
  apiVersion: grafana.integreatly.org/v1beta1
  kind: GrafanaAlertRuleGroup
  healthy: true
  steps:
  - {note: no folder, status: {conditions: [{type: NoMatchingFolder, status: "True", observedGeneration: 1}]}, want: Progressing}
  - {note: applied, status: {conditions: [{type: AlertGroupSynchronized, status: "True", observedGeneration: 1}]}, want: Synced}
- name: a route is invalid
  apiVersion: grafana.integreatly.org/v1beta1
  kind: GrafanaNotificationPolicyRoute
  steps:
  - {note: created, want: Exists}
  - {note: invalid, status: {conditions: [{type: InvalidSpec, status: "True", observedGeneration: 1}]}, want: Error}
