- name: a job is queued, restarts and succeeds
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  also: [TFJob, MPIJob, XGBoostJob, PaddleJob, JAXJob]
  healthy: true
  steps:
  - {note: queued, status: {conditions: [&created {type: Created, status: "True"}, {type: Suspended, status: "True"}]}, want: Suspended}
  - note: running
    status: {conditions: [*created, {type: Suspended, status: "False"}, {type: Running, status: "True"}]}
    want: Progressing
  - {note: restarting, status: {conditions: [*created, {type: Restarting, status: "True"}]}, want: Progressing}
  - {note: done, status: {conditions: [*created, {type: Running, status: "False"}, {type: Succeeded, status: "True"}]}, want: PhaseOnly}
- name: a job fails
  apiVersion: kubeflow.org/v1
  kind: TFJob
  steps:
  - note: failed
    status: {conditions: [*created, {type: Running, status: "False"}, {type: Failed, status: "True", message: a worker exited with 1}]}
    want: Error
    stalled: true
    detail: exited with 1
- name: an MPIJob outlives the eviction of a worker
  apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  steps:
  - {note: evicted, status: {conditions: [*created, {type: Failed, status: "True", reason: MPIJobEvicted}]}, want: Error}
  - note: done
    status: {conditions: [*created, {type: Failed, status: "False", reason: MPIJobEvicted}, {type: Succeeded, status: "True"}]}
    want: PhaseOnly
- name: a TrainJob is resumed and completes
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  healthy: true
  steps:
  - {note: queued, spec: {suspend: true}, status: {conditions: [{type: Suspended, status: "True"}]}, want: Suspended}
  - {note: resumed, generation: 2, spec: {suspend: false}, status: {conditions: [{type: Suspended, status: "False"}]}, want: Progressing}
  - {note: done, status: {conditions: [{type: Suspended, status: "False"}, {type: Complete, status: "True"}]}, want: PhaseOnly}
- name: a TrainJob lacks its runtime and then fails
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  steps:
  - {note: no runtime, status: {conditions: [{type: Failed, status: "True", reason: TrainingRuntimeNotSupported}]}, want: Error}
  - {note: failed, status: {conditions: [{type: Failed, status: "True", reason: FailedJobs}]}, want: Error, stalled: true}
