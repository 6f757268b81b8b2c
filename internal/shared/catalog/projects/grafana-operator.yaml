title: Grafana operator
entries:
- group: grafana.integreatly.org
  kinds: [Grafana]
  proof: Generation
  rules:
    # An old pod can answer the operator's check.
    delegates: true
    suspended: &suspended
    - {condition: Suspended, or: [{field: spec.suspend}]}
    failed:
    # The last stage asks the instance for its version, and so fails for as long as the pods are starting.
    - {field: status.stageStatus, values: [failed], and: [{field: status.stage, except: [complete]}]}
    synced:
    - {field: status.stage, values: [complete]}
    - {field: status.stageStatus, values: [success]}
    # The condition holds the generation. Older releases lack it.
    - {condition: GrafanaReady, ifPresent: true}
    detail: "{status.lastMessage}"
- group: grafana.integreatly.org
  kinds:
  - GrafanaAlertRuleGroup
  - GrafanaContactPoint
  - GrafanaDashboard
  - GrafanaDatasource
  - GrafanaFolder
  - GrafanaLibraryPanel
  - GrafanaManifest
  - GrafanaMuteTiming
  - GrafanaNotificationPolicy
  - GrafanaNotificationTemplate
  - GrafanaServiceAccount
  proof: Generation
  rules:
    suspended: *suspended
    failed:
    - {condition: InvalidSpec}
    - {condition: NotificationPolicyLoopDetected}
    - {condition: "*Synchronized", status: "False", reasons: [ApplyFailed]}
    working:
    # These clear when the instance or the folder appears.
    - {condition: NoMatchingInstance}
    - {condition: NoMatchingFolder}
    synced:
    - {condition: "*Synchronized"}
- group: grafana.integreatly.org
  kinds: [GrafanaNotificationPolicyRoute]
  proof: Existence
  notes: ["The GrafanaNotificationPolicy that selects a route says whether it was applied."]
  rules:
    failed:
    - {condition: InvalidSpec}
