# Generated from the catalog by `make generate`. DO NOT EDIT.
# NVIDIA GPU Operator.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-nvidia-gpu-operator
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [nvidia.com], resources: [clusterpolicies, nvidiadrivers], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clusterpolicies.nvidia.com
spec:
  resource: {group: nvidia.com, kind: ClusterPolicy}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: nvidiadrivers.nvidia.com
spec:
  resource: {group: nvidia.com, kind: NVIDIADriver}
  state: {type: auto}
