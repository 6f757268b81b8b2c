# Generated from the catalog by `make generate`. DO NOT EDIT.
# Argo Workflows.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-argo-workflows
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [argoproj.io], resources: [workflows, cronworkflows], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: workflows.argoproj.io
spec:
  resource: {group: argoproj.io, kind: Workflow}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: cronworkflows.argoproj.io
spec:
  resource: {group: argoproj.io, kind: CronWorkflow}
  state: {type: auto}
