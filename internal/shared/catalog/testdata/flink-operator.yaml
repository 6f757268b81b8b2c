- name: an application starts, gets an invalid edit, and is rolled back
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  steps:
  - note: deployed
    spec: {job: {state: running}}
    status: {observedGeneration: 1, lifecycleState: DEPLOYED, jobManagerDeploymentStatus: DEPLOYING, jobStatus: {state: RECONCILING}}
    want: Progressing
  - note: stable
    status: {observedGeneration: 1, lifecycleState: STABLE, jobManagerDeploymentStatus: READY, jobStatus: {state: RUNNING}}
    want: Synced
  - note: the job keeps restarting
    status: {observedGeneration: 1, lifecycleState: STABLE, jobManagerDeploymentStatus: READY, jobStatus: {state: RESTARTING}}
    want: Progressing
    detail: RESTARTING
  - note: an invalid edit
    generation: 2
    status: {observedGeneration: 1, lifecycleState: STABLE, error: parallelism must be positive, jobStatus: {state: RUNNING}}
    want: Error
    detail: parallelism
  - {note: upgrading, generation: 3, status: {observedGeneration: 3, lifecycleState: UPGRADING}, want: Progressing}
  - {note: rolled back, status: {observedGeneration: 3, lifecycleState: ROLLED_BACK, jobStatus: {state: RUNNING}}, want: Error}
  - {note: edited again, generation: 4, want: GenerationBehind}
  - {note: suspended, generation: 5, spec: {job: {state: suspended}}, want: Suspended}
- name: a session cluster has no job
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  healthy: true
  steps:
  - {note: created, spec: {flinkVersion: v1_20}, want: NeverSynced}
  - {note: stable, status: {observedGeneration: 1, lifecycleState: STABLE, jobManagerDeploymentStatus: READY, jobStatus: {}}, want: Synced}
- name: a session job runs and fails after a change
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkSessionJob
  steps:
  - {note: waits for its cluster, status: {lifecycleState: CREATED}, want: Progressing}
  - {note: running, status: {observedGeneration: 1, lifecycleState: STABLE, jobStatus: {state: RUNNING}}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - {note: failed, status: {observedGeneration: 2, lifecycleState: FAILED, jobStatus: {state: FAILED}}, want: Error}
- name: a snapshot is taken
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkStateSnapshot
  healthy: true
  steps:
  - {note: triggered, status: {state: IN_PROGRESS}, want: Progressing}
  - {note: done, status: {state: COMPLETED}, want: PhaseOnly}
- name: a snapshot is abandoned
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkStateSnapshot
  steps:
  - {note: abandoned, status: {state: ABANDONED, error: the job is not running}, want: Error, detail: not running}
- name: a blue-green transition is aborted
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkBlueGreenDeployment
  steps:
  - {note: blue, status: {blueGreenState: ACTIVE_BLUE}, want: PhaseOnly}
  - {note: in transition, generation: 2, status: {blueGreenState: TRANSITIONING_TO_GREEN}, want: Progressing}
  - {note: back on blue, status: {blueGreenState: ACTIVE_BLUE, error: green did not start}, want: Error}
