title: Flagger
entries:
- group: flagger.app
  kinds: [Canary]
  proof: State
  caveats:
  - A release edits the target and not the Canary, so the last release's verdict shows until Flagger's next check.
  rules:
    generation: {from: None}
    suspended:
    - {field: spec.suspend, detail: spec.suspend is set}
    # Failed is not final, since it is still there when the next release is applied.
    failed:
    - {field: status.phase, values: [Failed], since: &release status.conditions.lastTransitionTime}
    synced:
    - {field: status.phase, values: [Initialized, Succeeded], since: *release}
    detail: "{status.conditions.message|status.phase}"
- group: flagger.app
  kinds: [AlertProvider, MetricTemplate]
  proof: Existence
