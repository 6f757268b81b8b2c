# Generated from the catalog by `make generate`. DO NOT EDIT.
# Argo CD.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-argo-cd
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [argoproj.io], resources: [applications, applicationsets], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: applications.argoproj.io
spec:
  resource: {group: argoproj.io, kind: Application}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: applicationsets.argoproj.io
spec:
  resource: {group: argoproj.io, kind: ApplicationSet}
  state: {type: auto}
