- name: an installation starts, fails after a change and is suspended
  apiVersion: clickhouse.altinity.com/v1
  kind: ClickHouseInstallation
  steps: &steps
  - {note: created, want: NeverSynced}
  - {note: starting, status: {status: InProgress, hosts: 2, hostsCompleted: 1}, want: Progressing}
  - {note: running, status: {status: Completed, hosts: 2}, want: PhaseOnly}
  - {note: a host does not come back, generation: 2, status: {status: Aborted, error: FAILED to reconcile}, want: Error, detail: FAILED}
  - {note: suspended, generation: 3, spec: {suspend: "yes"}, want: Suspended}
- name: a keeper starts, fails after a change and is suspended
  apiVersion: clickhouse-keeper.altinity.com/v1
  kind: ClickHouseKeeperInstallation
  steps: *steps
