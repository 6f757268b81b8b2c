title: KServe
entries:
- group: serving.kserve.io
  kinds: [InferenceService]
  proof: State
  rules:
    # status.observedGeneration is copied from a Deployment or a Knative Service, and counts that object's changes.
    generation: {from: None}
    suspended:
    - {condition: Stopped, detail: The service is stopped.}
    failed:
    - field: status.modelStatus.transitionStatus
      values: [BlockedByFailedLoad, InvalidSpec]
      detail: "{status.modelStatus.lastFailureInfo.message|status.modelStatus.transitionStatus}"
    - {condition: "*Ready", status: "False", reasons: [ProgressDeadlineExceeded, RevisionFailed]}
    working:
    - {field: status.modelStatus.transitionStatus, values: [InProgress], detail: The model is being loaded.}
    synced:
    - {condition: Ready}
    # Ready covers the predictor and the ingress only.
    - {condition: TransformerReady, ifPresent: true}
    - {condition: ExplainerReady, ifPresent: true}
    - {condition: LatestDeploymentReady, ifPresent: true}
- group: serving.kserve.io
  kinds: [InferenceGraph, TrainedModel]
  proof: State
  rules:
    generation: {from: None}
    suspended:
    - {condition: Stopped, detail: The service is stopped.}
    failed:
    - &failure
      condition: Ready
      status: "False"
      reasons: [ProgressDeadlineExceeded, "*Failed", "*Error", "*NotSupported", MemoryResourceNotAvailable]
    synced:
    - {condition: Ready}
- group: serving.kserve.io
  kinds: [LLMInferenceService]
  proof: Generation
  rules:
    failed: [*failure]
    synced:
    - {condition: Ready}
- group: serving.kserve.io
  kinds: [LLMInferenceServiceConfig]
  proof: Generation
  mayNeverReport: true
  rules:
    failed: [*failure]
    synced:
    - {condition: Ready}
- group: serving.kserve.io
  kinds: [LocalModelCache, LocalModelNamespaceCache]
  proof: State
  rules:
    failed:
    - {field: status.copies.failed, atLeast: "1", detail: "The download failed on {status.copies.failed} of {status.copies.total} nodes."}
    synced:
    - {field: status.copies.available, equals: status.copies.total}
    detail: "The model is on {status.copies.available|0} of {status.copies.total|0} nodes."
- group: serving.kserve.io
  kinds: [LocalModelNode]
  proof: State
  mayNeverReport: true
  rules:
    failed:
    - expression: self.?status.?modelStatus.orValue({}).exists(m, self.status.modelStatus[m] == "ModelDownloadError")
      detail: The download of a model failed.
    synced:
    - field: status.modelStatus
      present: true
      and:
      - expression: self.?status.?modelStatus.orValue({}).all(m, self.status.modelStatus[m] == "ModelDownloaded")
- group: serving.kserve.io
  kinds: [ServingRuntime, ClusterServingRuntime, ClusterStorageContainer, LocalModelNodeGroup]
  proof: Existence
