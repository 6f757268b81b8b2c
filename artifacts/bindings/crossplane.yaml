# Crossplane's provider-kubernetes. Other managed resources can be bound in the same way.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-crossplane
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- apiGroups: [kubernetes.m.crossplane.io]
  resources: [objects]
  verbs: [get, list, watch]
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: objects.kubernetes.m.crossplane.io
spec:
  resource: {group: kubernetes.m.crossplane.io, version: v1alpha1, kind: Object}
  state:
    type: conditions
