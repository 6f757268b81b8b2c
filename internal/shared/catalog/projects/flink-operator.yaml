title: Flink operator
entries:
- group: flink.apache.org
  kinds: [FlinkDeployment]
  proof: Generation
  rules:
    # An invalid edit sets the error and leaves both STABLE and the old number.
    generation: {successOnly: true}
    suspended: &suspended
    - {field: spec.job.state, values: [suspended]}
    failed:
    - &error {field: status.error, present: true, detail: "{status.error}"}
    # After a rollback the older spec runs.
    - &failed {field: status.lifecycleState, values: [FAILED, ROLLING_BACK, ROLLED_BACK], generationPath: status.observedGeneration}
    - field: status.jobManagerDeploymentStatus
      values: [ERROR]
      generationPath: status.observedGeneration
      detail: The JobManager's deployment failed.
    synced:
    - &stable {field: status.lifecycleState, values: [STABLE]}
    # STABLE outlasts a job that keeps restarting. A session cluster has no job.
    - field: status.jobStatus.state
      values: [RUNNING, FINISHED]
      or: [{field: spec.job, present: false}]
      detail: "The job is {status.jobStatus.state}."
    - field: status.jobManagerDeploymentStatus
      values: [READY]
      or: [{field: status.jobStatus.state, values: [FINISHED]}]
      detail: "The JobManager is {status.jobManagerDeploymentStatus}."
    detail: "{status.lifecycleState}"
- group: flink.apache.org
  kinds: [FlinkSessionJob]
  proof: Generation
  rules:
    generation: {successOnly: true}
    suspended: *suspended
    failed: [*error, *failed]
    synced:
    - *stable
    - {field: status.jobStatus.state, values: [RUNNING, FINISHED], detail: "The job is {status.jobStatus.state}."}
    detail: "{status.lifecycleState}"
- group: flink.apache.org
  kinds: [FlinkStateSnapshot]
  proof: State
  rules:
    failed:
    - {field: status.state, values: [FAILED, ABANDONED]}
    synced:
    - {field: status.state, values: [COMPLETED], proves: Ended}
    detail: "{status.error|status.state}"
- group: flink.apache.org
  kinds: [FlinkBlueGreenDeployment]
  proof: State
  rules:
    failed: [*error]
    synced:
    - {field: status.blueGreenState, values: [ACTIVE_BLUE, ACTIVE_GREEN]}
    detail: "{status.blueGreenState}"
