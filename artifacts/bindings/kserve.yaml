# Generated from the catalog by `make generate`. DO NOT EDIT.
# KServe.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-kserve
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [serving.kserve.io], resources: [inferenceservices, inferencegraphs, trainedmodels, llminferenceservices, localmodelcaches, localmodelnamespacecaches], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: inferenceservices.serving.kserve.io
spec:
  resource: {group: serving.kserve.io, kind: InferenceService}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: inferencegraphs.serving.kserve.io
spec:
  resource: {group: serving.kserve.io, kind: InferenceGraph}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: trainedmodels.serving.kserve.io
spec:
  resource: {group: serving.kserve.io, kind: TrainedModel}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: llminferenceservices.serving.kserve.io
spec:
  resource: {group: serving.kserve.io, kind: LLMInferenceService}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: localmodelcaches.serving.kserve.io
spec:
  resource: {group: serving.kserve.io, kind: LocalModelCache}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: localmodelnamespacecaches.serving.kserve.io
spec:
  resource: {group: serving.kserve.io, kind: LocalModelNamespaceCache}
  state: {type: auto}
