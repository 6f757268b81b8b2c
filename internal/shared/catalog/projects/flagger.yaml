title: Flagger
entries:
- group: flagger.app
  kinds: [Canary]
  proof: None
  notes:
  - Until Flagger's next check of the target, the status is that of the previous release, and nothing shows this. So a Canary is at best Unknown, and a wait watches it for the default interval of a minute.
  rules:
    # The status names its release only by a hash of Flagger's own Go types. An edit of the Canary leaves no trace in it.
    generation: {from: None}
    suspended:
    - {field: spec.suspend, detail: spec.suspend is set}
    # Failed stays after the next release is applied, for up to one interval. That is a minute by default.
    failed:
    - <<: &failed {field: status.phase, values: [Failed], since: &release status.conditions.lastTransitionTime}
      and: [{expression: 'self.?spec.?analysis.?interval.orValue("1m").matches("^([1-5]?[0-9]s|60s|1m|1m0s)$")'}]
      retry: {minSeconds: 60, maxSeconds: 60}
    - {<<: *failed, retry: {minSeconds: 600, maxSeconds: 600}}
    synced:
    - {field: status.phase, values: [Initialized, Succeeded], since: *release, retry: {minSeconds: 65}}
    detail: "{status.conditions.message|status.phase}"
- group: flagger.app
  kinds: [AlertProvider, MetricTemplate]
  proof: Existence
