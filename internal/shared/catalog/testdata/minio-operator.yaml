- name: a Tenant starts, and an edit is refused
  apiVersion: minio.min.io/v2
  kind: Tenant
  steps:
  - {note: certificate, status: {currentState: Waiting for MinIO TLS Certificate, availableReplicas: 0}, want: Progressing, detail: TLS}
  - {note: starting, status: {currentState: Initialized, availableReplicas: 4, healthStatus: red}, want: Progressing, detail: red}
  - {note: ready, status: {currentState: Initialized, availableReplicas: 4, healthStatus: green}, want: PhaseOnly}
  - {note: refused, generation: 2, status: {currentState: Can't modify server count for pool a, healthStatus: green}, want: Error}
