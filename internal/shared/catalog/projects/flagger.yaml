title: Flagger
entries:
- group: flagger.app
  kinds: [Canary]
  proof: State
  caveats:
  - Until Flagger's next check of the target, this is the verdict on the previous release.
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
