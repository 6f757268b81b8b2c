title: Altinity operator for ClickHouse
entries:
- group: clickhouse.altinity.com
  kinds: [ClickHouseInstallation]
  proof: State
  caveats: &caveats ["It reports no generation, so just after a change the verdict is still the previous one."]
  rules: &task
    generation: {from: None}
    suspended:
    - {field: spec.suspend, values: ["1", "true", "yes", "on", enable, enabled], detail: spec.suspend is set}
    failed:
    - {field: status.status, values: [Aborted], detail: "{status.error|status.status}"}
    synced:
    - {field: status.status, values: [Completed]}
    detail: "{status.status}"
- group: clickhouse-keeper.altinity.com
  kinds: [ClickHouseKeeperInstallation]
  proof: State
  caveats: *caveats
  rules: *task
- group: clickhouse.altinity.com
  kinds: [ClickHouseInstallationTemplate, ClickHouseOperatorConfiguration]
  proof: Existence
