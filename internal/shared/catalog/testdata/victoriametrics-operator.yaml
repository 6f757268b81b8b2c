- name: a workload starts, fails after a change and is paused
  apiVersion: operator.victoriametrics.com/v1beta1
  kind: VMSingle
  also: [VMCluster, VMAgent, VMAlert, VMAlertmanager, VMAuth, VMAnomaly, VLSingle, VLCluster, VLAgent, VTSingle, VTCluster]
  steps:
  - {note: starting, status: {observedGeneration: 1, updateStatus: expanding}, want: Progressing}
  - {note: running, status: {observedGeneration: 1, updateStatus: operational}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - {note: failed, status: {observedGeneration: 2, updateStatus: failed, reason: the pod crashes}, want: Error, detail: pod crashes}
  - {note: paused, generation: 3, spec: {paused: true}, want: Suspended}
- name: a rule has two consumers
  apiVersion: operator.victoriametrics.com/v1beta1
  kind: VMRule
  also: [VMUser, VMAlertmanagerConfig, VMServiceScrape, VMPodScrape, VMNodeScrape, VMStaticScrape, VMProbe, VMScrapeConfig]
  steps:
  - {note: not selected, status: {observedGeneration: 1, updateStatus: ignored}, want: Suspended}
  - note: both have applied it
    status:
      observedGeneration: 1
      updateStatus: operational
      conditions:
      - {type: a.ops.vmalert.victoriametrics.com/Applied, status: "True", observedGeneration: 1}
      - &old {type: b.ops.vmalert.victoriametrics.com/Applied, status: "True", observedGeneration: 1}
    want: Synced
  - note: one has applied a change
    generation: 2
    status:
      observedGeneration: 2
      updateStatus: operational
      conditions: [&new {type: a.ops.vmalert.victoriametrics.com/Applied, status: "True", observedGeneration: 2}, *old]
    want: GenerationBehind
  - note: the other rejects it
    status:
      observedGeneration: 2
      updateStatus: operational
      conditions: [*new, {type: b.ops.vmalert.victoriametrics.com/Applied, status: "False", message: bad query, observedGeneration: 2}]
    want: Error
    detail: bad query
