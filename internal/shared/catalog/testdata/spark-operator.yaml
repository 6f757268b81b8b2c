- name: an application fails, is edited and completes
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  steps:
  - {note: submitted, spec: {restartPolicy: {type: Never}}, status: {applicationState: {state: SUBMITTED}}, want: Progressing}
  - {note: failed, status: {applicationState: {state: FAILED, errorMessage: the driver exited with 1}}, want: Error, detail: exited with 1}
  - {note: edited, generation: 2, status: {applicationState: {state: INVALIDATING}}, want: Progressing}
  - {note: running, status: {applicationState: {state: RUNNING}}, want: Progressing}
  - {note: completed, status: {applicationState: {state: COMPLETED}}, want: PhaseOnly}
- name: a streaming application is suspended and resumed
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  healthy: true
  steps:
  - {note: running, spec: &always {restartPolicy: {type: Always}}, status: {applicationState: {state: RUNNING}}, want: PhaseOnly}
  - {note: asked to suspend, generation: 2, spec: {suspend: true, restartPolicy: {type: Always}}, want: Suspended}
  - {note: resuming, generation: 3, spec: *always, status: {applicationState: {state: RESUMING}}, want: Progressing}
  - {note: running again, status: {applicationState: {state: RUNNING}}, want: PhaseOnly}
- name: a schedule is corrected and suspended
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: ScheduledSparkApplication
  steps:
  - {note: invalid, status: {scheduleState: FailedValidation, reason: expected 5 fields}, want: Error, detail: 5 fields}
  - {note: corrected, generation: 2, status: {scheduleState: Scheduled}, want: PhaseOnly}
  - {note: suspended, generation: 3, spec: {suspend: true}, want: Suspended}
- name: a Connect server starts and fails
  apiVersion: sparkoperator.k8s.io/v1alpha1
  kind: SparkConnect
  steps:
  - {note: starting, status: {state: NotReady}, want: Progressing}
  - {note: ready, status: {state: Ready}, want: PhaseOnly}
  - {note: failed, status: {state: Failed}, want: Error}
