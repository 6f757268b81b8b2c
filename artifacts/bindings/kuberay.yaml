# Generated from the catalog by `make generate`. DO NOT EDIT.
# KubeRay.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-kuberay
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [ray.io], resources: [rayclusters, rayservices, rayjobs], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: rayclusters.ray.io
spec:
  resource: {group: ray.io, kind: RayCluster}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: rayservices.ray.io
spec:
  resource: {group: ray.io, kind: RayService}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: rayjobs.ray.io
spec:
  resource: {group: ray.io, kind: RayJob}
  state: {type: auto}
