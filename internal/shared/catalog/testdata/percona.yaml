- name: an XtraDB cluster keeps a history of its states
  apiVersion: pxc.percona.com/v1
  kind: PerconaXtraDBCluster
  steps:
  - {note: starting, status: {observedGeneration: 1, state: initializing}, want: Progressing}
  - note: ready after an error
    status: {observedGeneration: 1, state: ready, conditions: &history [{type: error, status: "True"}, {type: ready, status: "True"}]}
    want: Synced
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: fails under the old number
    status: {observedGeneration: 1, state: error, message: ["Error: the size must be odd"], conditions: *history}
    want: Error
    detail: must be odd
  - {note: paused, generation: 3, spec: {pause: true}, want: Suspended}
- name: a MongoDB cluster fails after a change
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDB
  steps:
  - {note: starting, status: {observedGeneration: 1, state: initializing}, want: Progressing}
  - {note: ready, status: {observedGeneration: 1, state: ready}, want: Synced}
  - note: failed
    generation: 2
    status: {observedGeneration: 1, state: error, message: "Error: no Secret"}
    want: Error
    detail: no Secret
- name: a Postgres cluster rolls and is paused
  apiVersion: pgv2.percona.com/v2
  kind: PerconaPGCluster
  steps:
  - {note: ready, status: {observedGeneration: 1, state: ready}, want: Synced}
  - {note: rolling, generation: 2, status: {observedGeneration: 2, state: initializing}, want: Progressing}
  - {note: paused, generation: 3, spec: {pause: true}, status: {observedGeneration: 3, state: paused}, want: Suspended}
- name: an XtraDB backup succeeds
  apiVersion: pxc.percona.com/v1
  kind: PerconaXtraDBClusterBackup
  also: [PerconaXtraDBClusterRestore]
  healthy: true
  steps: &succeeds
  - {note: starting, status: {state: Starting}, want: Progressing}
  - {note: done, status: {state: Succeeded}, want: PhaseOnly}
- {name: a Postgres backup succeeds, apiVersion: pgv2.percona.com/v2, kind: PerconaPGBackup, also: [PerconaPGRestore], steps: *succeeds}
- name: an XtraDB backup is suspended and fails
  apiVersion: pxc.percona.com/v1
  kind: PerconaXtraDBClusterBackup
  steps:
  - {note: suspended, status: {state: Suspended}, want: Suspended}
  - {note: failed, status: {state: Failed, error: no such storage}, want: Error, detail: no such storage}
- name: a MongoDB backup succeeds
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDBBackup
  also: [PerconaServerMongoDBRestore]
  healthy: true
  steps:
  - {note: requested, status: {state: requested}, want: Progressing}
  - {note: done, status: {state: ready}, want: PhaseOnly}
- name: a MongoDB restore fails
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDBRestore
  steps:
  - {note: failed, status: {state: error, error: no such backup}, want: Error, stalled: true, detail: no such backup}
- name: a cluster sync runs, and fails as it is finalized
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDBClusterSync
  steps:
  - {note: idle, spec: {mode: running}, status: {state: idle}, want: Progressing}
  - {note: running, status: {mode: running, state: running}, want: PhaseOnly}
  - {note: asked to finalize, generation: 2, spec: {mode: finalized}, want: Progressing}
  - {note: failed, status: {state: failed, error: the source is gone}, want: Error}
