title: Kubeflow training
entries:
- group: kubeflow.org
  kinds: [PyTorchJob, TFJob, MPIJob, XGBoostJob, PaddleJob, JAXJob]
  proof: State
  rules:
    generation: {from: None}
    suspended:
    - {condition: Suspended, unlessSynced: true}
    failed:
    # The MPI Operator goes on after a worker's eviction, and the job can still succeed.
    - {condition: Failed, reasons: [MPIJobEvicted]}
    - {condition: Failed, final: true, proves: Ended}
    working:
    - {condition: Restarting, and: [{condition: Succeeded, not: true}]}
    - {condition: Running, and: [{condition: Succeeded, not: true}]}
    synced:
    - {condition: Succeeded, proves: Ended}
- group: trainer.kubeflow.org
  kinds: [TrainJob]
  proof: State
  notes: ["A job that was never suspended has no condition until it ends, and reads NeverSynced while it runs."]
  rules:
    generation: {from: None}
    suspended:
    - {condition: Suspended, or: [{field: spec.suspend}], unlessSynced: true}
    failed:
    # The controller takes this failure back once the runtime can be used.
    - {condition: Failed, reasons: [TrainingRuntimeNotSupported]}
    - {condition: Failed, final: true, proves: Ended}
    working:
    - {condition: Suspended, status: "False", and: [{condition: Complete, not: true}], detail: The job has been resumed.}
    synced:
    - {condition: Complete, proves: Ended}
- group: trainer.kubeflow.org
  kinds: [TrainingRuntime, ClusterTrainingRuntime]
  proof: Existence
