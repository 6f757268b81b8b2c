title: Altinity operator for ClickHouse
entries:
- group: clickhouse.altinity.com
  kinds: [ClickHouseInstallation]
  proof: State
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
  rules: *task
- group: clickhouse.altinity.com
  kinds: [ClickHouseInstallationTemplate, ClickHouseOperatorConfiguration]
  proof: Existence
