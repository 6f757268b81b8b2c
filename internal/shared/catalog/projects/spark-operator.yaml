title: Spark operator
entries:
- group: sparkoperator.k8s.io
  kinds: [SparkApplication]
  proof: State
  notes: ["An application is synced when it has completed or, with the restart policy Always, while it runs."]
  rules:
    suspended:
    - {field: status.applicationState.state, values: [SUSPENDING, SUSPENDED]}
    - {field: spec.suspend, and: [{field: status.applicationState.state, values: [COMPLETED, FAILED], not: true}]}
    failed:
    # FAILED is not final, because an edit starts a new run and the old state shows until that is noticed.
    - {field: status.applicationState.state, values: [FAILED, SUBMISSION_FAILED]}
    working:
    - field: status.applicationState.state
      values: [RUNNING]
      and: [{field: spec.restartPolicy.type, values: [Always], not: true}]
    synced:
    - {field: status.applicationState.state, values: [COMPLETED, RUNNING]}
    detail: "{status.applicationState.errorMessage|status.applicationState.state}"
- group: sparkoperator.k8s.io
  kinds: [ScheduledSparkApplication]
  proof: State
  rules:
    suspended:
    - {field: spec.suspend}
    failed:
    - {field: status.scheduleState, values: [FailedValidation]}
    synced:
    - {field: status.scheduleState, values: [Scheduled]}
    detail: "{status.reason|status.scheduleState}"
- group: sparkoperator.k8s.io
  kinds: [SparkConnect]
  proof: State
  rules:
    generation: {from: None}
    failed:
    - {field: status.state, values: [Failed]}
    synced:
    - {field: status.state, values: [Ready]}
    detail: "{status.state}"
