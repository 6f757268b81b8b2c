title: Keptn
entries:
- group: lifecycle.keptn.sh
  kinds: [KeptnAppVersion, KeptnEvaluation, KeptnTask, KeptnWorkloadInstance, KeptnWorkloadVersion]
  proof: State
  notes: ["One that ended with a warning counts as synced, since it does not hold the deployment back."]
  rules:
    generation: {from: None}
    suspended:
    - {field: &state status.overallStatus|status.status, values: [Deprecated], detail: a newer version has replaced it}
    failed:
    - {field: *state, values: [Failed]}
    working:
    # Releases before 0.8.2 write Succeeded after each phase.
    - field: status.currentPhase
      except: [Completed]
      and: [{field: *state, values: [Succeeded]}, {field: status.endTime, present: false}]
    synced:
    - {field: *state, values: [Succeeded, Warning], proves: Ended}
    detail: "{status.message|status.currentPhase|status.overallStatus|status.status}"
- group: metrics.keptn.sh
  kinds: [Analysis]
  proof: State
  notes: ["One that ended with a warning counts as synced."]
  rules:
    generation: {from: None}
    failed:
    - field: status.state
      values: [Completed]
      and: [{field: status.pass, not: true}, {field: status.warning, not: true}]
      final: true
      proves: Ended
      detail: it did not reach the score that it needs
    synced:
    - {field: status.state, values: [Completed], proves: Ended}
- group: lifecycle.keptn.sh
  kinds: [KeptnAppContext, KeptnEvaluationDefinition, KeptnTaskDefinition]
  proof: Existence
- group: metrics.keptn.sh
  kinds: [AnalysisDefinition, AnalysisValueTemplate, KeptnMetricsProvider]
  proof: Existence
