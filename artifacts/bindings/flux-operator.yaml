# Generated from the catalog by `make generate`. DO NOT EDIT.
# Flux Operator.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-flux-operator
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [fluxcd.controlplane.io], resources: [fluxinstances, resourcesets, resourcesetinputproviders], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: fluxinstances.fluxcd.controlplane.io
spec:
  resource: {group: fluxcd.controlplane.io, kind: FluxInstance}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: resourcesets.fluxcd.controlplane.io
spec:
  resource: {group: fluxcd.controlplane.io, kind: ResourceSet}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: resourcesetinputproviders.fluxcd.controlplane.io
spec:
  resource: {group: fluxcd.controlplane.io, kind: ResourceSetInputProvider}
  state: {type: auto}
