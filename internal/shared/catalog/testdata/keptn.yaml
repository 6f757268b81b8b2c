- name: a version is deployed and replaced
  apiVersion: lifecycle.keptn.sh/v1
  kind: KeptnAppVersion
  steps:
  - {note: checks run, status: {status: Progressing, currentPhase: AppPreDeployTasks}, want: Progressing, detail: AppPreDeployTasks}
  - {note: deployed, status: {status: Succeeded, currentPhase: Completed}, want: PhaseOnly}
  - {note: replaced, status: {status: Deprecated}, want: Suspended}
- name: an older release reports the success of each phase
  apiVersion: lifecycle.keptn.sh/v1alpha3
  kind: KeptnWorkloadInstance
  healthy: true
  steps:
  - {note: the first tasks are done, status: {status: Succeeded, currentPhase: WorkloadPreDeployTasks}, want: Progressing}
  - {note: deployed, status: {status: Succeeded, currentPhase: Completed, endTime: "2024-01-01T00:00:00Z"}, want: PhaseOnly}
- name: an evaluation fails
  apiVersion: lifecycle.keptn.sh/v1
  kind: KeptnEvaluation
  steps:
  - {note: retrying, status: {overallStatus: Progressing, retryCount: 2}, want: Progressing}
  - {note: failed, status: {overallStatus: Failed}, want: Error}
- name: an analysis passes
  apiVersion: metrics.keptn.sh/v1
  kind: Analysis
  steps:
  - {note: running, status: {state: Progressing}, want: Progressing}
  - {note: passed, status: {state: Completed, pass: true}, want: PhaseOnly}
- name: an analysis fails
  apiVersion: metrics.keptn.sh/v1
  kind: Analysis
  steps:
  - {note: Completed comes with failure too, status: {state: Completed}, want: Error, stalled: true}
