# Knative Serving.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-knative
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- apiGroups: [serving.knative.dev]
  resources: [services]
  verbs: [get, list, watch]
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: services.serving.knative.dev
spec:
  resource: {group: serving.knative.dev, version: v1, kind: Service}
  state:
    type: conditions
