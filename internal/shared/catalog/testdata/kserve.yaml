- name: an InferenceService starts, fails to load a new model and is stopped
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  steps:
  - {note: created, want: NeverSynced}
  - note: no pod is available
    status:
      modelStatus: {transitionStatus: InProgress}
      conditions: [{type: PredictorReady, status: "False", reason: MinimumReplicasUnavailable}, {type: Ready, status: "False"}]
    want: Progressing
  - note: Ready does not wait for the transformer
    status:
      modelStatus: {transitionStatus: UpToDate}
      conditions: [{type: Ready, status: "True"}, {type: TransformerReady, status: Unknown}]
    want: Progressing
  - note: serving, with the Deployment's generation
    generation: 3
    status: {observedGeneration: 1, modelStatus: {transitionStatus: UpToDate}, conditions: &ready [{type: Ready, status: "True"}]}
    want: PhaseOnly
  - note: the old model serves
    generation: 4
    status: {modelStatus: {transitionStatus: InProgress}, conditions: *ready}
    want: Progressing
  - note: the new one does not load
    status:
      modelStatus: {transitionStatus: BlockedByFailedLoad, lastFailureInfo: {reason: ModelLoadFailed, message: no such bucket}}
      conditions: *ready
    want: Error
    detail: no such bucket
  - note: stopped
    status: {conditions: [{type: Stopped, status: "True"}, {type: Ready, status: "False", reason: Stopped}]}
    want: Suspended
- name: a service on Knative scales to zero and is changed
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  healthy: true
  steps:
  - note: no pod is left
    status:
      components: {predictor: {latestCreatedRevision: iris-00001, latestReadyRevision: iris-00001}}
      modelStatus: &idle
        transitionStatus: InProgress
        states: {activeModelState: Loaded, targetModelState: Pending}
        copies: {failedCopies: 0}
      conditions: *ready
    want: PhaseOnly
  - note: the new revision has no pod yet
    generation: 2
    status:
      components: {predictor: {latestCreatedRevision: iris-00002, latestReadyRevision: iris-00001}}
      modelStatus: *idle
      conditions: [{type: PredictorReady, status: Unknown}, {type: Ready, status: Unknown}]
    want: Progressing
    detail: being loaded
  - note: it has served and is idle again
    status:
      components: {predictor: {latestCreatedRevision: iris-00002, latestReadyRevision: iris-00002}}
      modelStatus: *idle
      conditions: *ready
    want: PhaseOnly
- name: a service without Knative gets a canary and scales to zero
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  healthy: true
  steps:
  - note: Ready does not wait for the canary
    status:
      modelStatus: {transitionStatus: UpToDate}
      conditions: [{type: Ready, status: "True"}, {type: CanaryPredictorReady, status: "False", reason: CanariesNotReady}]
    want: Progressing
  - {note: no pod is left, generation: 2, status: {modelStatus: *idle, conditions: *ready}, want: PhaseOnly}
- name: a model names a service that holds only one
  apiVersion: serving.kserve.io/v1alpha1
  kind: TrainedModel
  steps:
  - {note: refused, status: {conditions: [{type: Ready, status: "False", reason: IsNotMMSPredictor}]}, want: Error}
- name: a graph starts and fails
  apiVersion: serving.kserve.io/v1alpha1
  kind: InferenceGraph
  also: [TrainedModel]
  steps:
  - {note: starting, status: {conditions: [{type: Ready, status: Unknown}]}, want: Progressing}
  - {note: ready, status: {observedGeneration: 7, conditions: *ready}, want: PhaseOnly}
  - {note: stuck, status: {conditions: &stuck [{type: Ready, status: "False", reason: ProgressDeadlineExceeded}]}, want: Error}
- name: an LLM service starts and fails after a change
  apiVersion: serving.kserve.io/v1alpha2
  kind: LLMInferenceService
  also: [LLMInferenceServiceConfig]
  steps:
  - {note: starting, status: {observedGeneration: 1, conditions: [{type: Ready, status: Unknown}]}, want: Progressing}
  - {note: ready, status: {observedGeneration: 1, conditions: *ready}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - {note: stuck, status: {observedGeneration: 2, conditions: *stuck}, want: Error}
- name: an LLM service is stopped and then given a bad preset
  apiVersion: serving.kserve.io/v1alpha2
  kind: LLMInferenceService
  steps:
  - {note: stopped, status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", reason: Stopped}]}, want: Suspended}
  - note: refused
    generation: 2
    status: {observedGeneration: 2, conditions: [{type: Ready, status: "False", reason: InvalidRenderedConfig}]}
    want: Error
- name: a model is cached on two nodes
  apiVersion: serving.kserve.io/v1alpha1
  kind: LocalModelCache
  also: [LocalModelNamespaceCache]
  steps:
  - {note: downloading, status: {copies: {total: 2}}, want: Progressing, detail: 0 of 2}
  - {note: one fails, status: {copies: {total: 2, available: 1, failed: 1}}, want: Error}
  - {note: done, status: {copies: {total: 2, available: 2}}, want: PhaseOnly}
- name: a node downloads two models
  apiVersion: serving.kserve.io/v1alpha1
  kind: LocalModelNode
  steps:
  - {note: created, want: NeverSynced}
  - {note: downloading, status: {modelStatus: {iris: ModelDownloaded, rose: ModelDownloading}}, want: Progressing}
  - {note: one fails, status: {modelStatus: {iris: ModelDownloaded, rose: ModelDownloadError}}, want: Error}
  - {note: done, status: {modelStatus: {iris: ModelDownloaded, rose: ModelDownloaded}}, want: PhaseOnly}
