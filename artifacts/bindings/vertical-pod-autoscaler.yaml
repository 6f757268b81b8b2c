# Generated from the catalog by `make generate`. DO NOT EDIT.
# Vertical Pod Autoscaler.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-vertical-pod-autoscaler
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [autoscaling.k8s.io], resources: [verticalpodautoscalers], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: verticalpodautoscalers.autoscaling.k8s.io
spec:
  resource: {group: autoscaling.k8s.io, kind: VerticalPodAutoscaler}
  state: {type: auto}
