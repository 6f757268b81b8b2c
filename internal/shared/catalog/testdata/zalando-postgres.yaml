- name: a cluster is created, and an update fails
  apiVersion: acid.zalan.do/v1
  kind: postgresql
  steps:
  - {note: creating, status: {PostgresClusterStatus: Creating}, want: Progressing}
  - {note: running, status: {PostgresClusterStatus: Running}, want: PhaseOnly}
  - {note: updating, generation: 2, status: {PostgresClusterStatus: Updating}, want: Progressing}
  - {note: failed, status: {PostgresClusterStatus: UpdateFailed}, want: Error}
