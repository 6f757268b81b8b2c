title: KServe
entries:
- group: serving.kserve.io
  kinds: [InferenceService]
  proof: State
  rules:
    # Without Knative it stays ready on its old pods while new ones roll out.
    delegates: true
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
    # A predictor that has scaled to zero is also InProgress and Pending, for as long as it has no pod.
    - field: status.modelStatus.states.targetModelState
      values: [Pending]
      not: true
      and: [&loading {field: status.modelStatus.transitionStatus, values: [InProgress]}]
      detail: &beingLoaded The model is being loaded.
    # With Knative, its revisions tell the two apart. Without, its copies do.
    - field: &created status.components.predictor.latestCreatedRevision
      present: true
      and: [*loading, {field: *created, equals: status.components.predictor.latestReadyRevision, not: true}]
      detail: *beingLoaded
    - field: status.modelStatus.copies
      present: false
      or: [{field: status.modelStatus.copies.totalCopies, atLeast: "1"}]
      and: [*loading, {field: *created, present: false}]
      detail: *beingLoaded
    synced:
    - {condition: Ready}
    # Ready covers the predictor and the ingress only.
    - {condition: TransformerReady, ifPresent: true}
    - {condition: ExplainerReady, ifPresent: true}
    - {condition: CanaryPredictorReady, ifPresent: true}
    - {condition: LatestDeploymentReady, ifPresent: true}
- group: serving.kserve.io
  kinds: [InferenceGraph, TrainedModel]
  proof: State
  rules:
    # Without Knative a graph is ready once its Deployment reports, even with no pod available.
    delegates: true
    generation: {from: None}
    suspended:
    - {condition: Stopped, detail: The service is stopped.}
    failed:
    - &failure
      condition: Ready
      status: "False"
      reasons:
      - ProgressDeadlineExceeded
      - "*Failed"
      - "*Error"
      - "*NotSupported"
      - MemoryResourceNotAvailable
      - IsNotMMSPredictor
      - InvalidRenderedConfig
      - GatewayPreconditionNotMet
      - ScalingCRDNotFound
    synced:
    - {condition: Ready}
- group: serving.kserve.io
  kinds: [LLMInferenceService]
  proof: Generation
  rules:
    delegates: true
    suspended:
    - {condition: Ready, status: "False", reasons: [Stopped], detail: The service is stopped.}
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
