title: Zalando Postgres operator
entries:
- group: acid.zalan.do
  kinds: [postgresql]
  proof: State
  rules:
    failed:
    - {field: status.PostgresClusterStatus, values: [CreateFailed, UpdateFailed, SyncFailed, Invalid]}
    synced:
    - {field: status.PostgresClusterStatus, values: [Running]}
    detail: "{status.PostgresClusterStatus}"
- group: acid.zalan.do
  kinds: [OperatorConfiguration, PostgresTeam]
  proof: Existence
