# Generated from the catalog by `make generate`. DO NOT EDIT.
# Numaflow.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-numaflow
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [numaflow.numaproj.io], resources: [interstepbufferservices, monovertices, pipelines, vertices, servingpipelines], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: interstepbufferservices.numaflow.numaproj.io
spec:
  resource: {group: numaflow.numaproj.io, kind: InterStepBufferService}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: monovertices.numaflow.numaproj.io
spec:
  resource: {group: numaflow.numaproj.io, kind: MonoVertex}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: pipelines.numaflow.numaproj.io
spec:
  resource: {group: numaflow.numaproj.io, kind: Pipeline}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: vertices.numaflow.numaproj.io
spec:
  resource: {group: numaflow.numaproj.io, kind: Vertex}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: servingpipelines.numaflow.numaproj.io
spec:
  resource: {group: numaflow.numaproj.io, kind: ServingPipeline}
  state: {type: auto}
