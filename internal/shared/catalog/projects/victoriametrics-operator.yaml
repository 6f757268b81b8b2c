title: VictoriaMetrics operator
entries:
- group: operator.victoriametrics.com
  kinds: [VMSingle, VMCluster, VMAgent, VMAlert, VMAlertmanager, VMAuth, VMAnomaly, VLSingle, VLCluster, VLAgent, VTSingle, VTCluster]
  proof: Generation
  rules:
    suspended:
    - {field: spec.paused, or: [{field: status.updateStatus, values: [paused]}]}
    failed:
    - &failed {field: status.updateStatus, values: [failed]}
    synced:
    - &operational {field: status.updateStatus, values: [operational]}
    detail: "{status.reason|status.updateStatus}"
- group: operator.victoriametrics.com
  kinds: [VMRule, VMUser, VMAlertmanagerConfig, VMServiceScrape, VMPodScrape, VMNodeScrape, VMStaticScrape, VMProbe, VMScrapeConfig]
  proof: Generation
  mayNeverReport: true
  notes: ["The condition of a consumer that is gone stays for some hours, and holds back a change that is made in that time."]
  rules:
    suspended:
    - {field: status.updateStatus, values: [ignored], detail: Nothing selects this object.}
    # Each consumer has a condition. updateStatus is operational as soon as one of them has succeeded.
    failed:
    - {condition: "*.victoriametrics.com/Applied", status: "False"}
    - *failed
    synced:
    - *operational
    - {condition: "*.victoriametrics.com/Applied", ifPresent: true}
    detail: "{status.reason|status.updateStatus}"
