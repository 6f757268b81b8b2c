- name: a fault is injected and recovered from
  apiVersion: chaos-mesh.org/v1alpha1
  kind: NetworkChaos
  steps:
  - note: selected
    status:
      experiment: {desiredPhase: Run}
      conditions: &clear
      - &selected {type: Selected, status: "True"}
      - {type: AllInjected, status: "False"}
      - {type: AllRecovered, status: "True"}
    want: Progressing
  - note: the injection fails
    status:
      experiment: {desiredPhase: Run, containerRecords: [{events: [&failed {type: Failed, message: unable to flush ip sets}]}]}
      conditions: *clear
    want: Error
    detail: ip sets
  - note: a retry succeeds
    status:
      experiment: {desiredPhase: Run, containerRecords: [{events: [*failed, {type: Succeeded}]}]}
      conditions: &injected [*selected, {type: AllInjected, status: "True"}, {type: AllRecovered, status: "False"}]
    want: PhaseOnly
  - {note: its time is up, status: {experiment: {desiredPhase: Stop}, conditions: *injected}, want: Progressing}
  - {note: recovered, status: {experiment: {desiredPhase: Stop}, conditions: *clear}, want: PhaseOnly}
  - {note: paused, metadata: {annotations: {experiment.chaos-mesh.org/pause: "true"}}, want: Suspended}
