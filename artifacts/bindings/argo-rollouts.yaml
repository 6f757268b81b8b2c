# Generated from the catalog by `make generate`. DO NOT EDIT.
# Argo Rollouts.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-argo-rollouts
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [argoproj.io], resources: [rollouts, analysisruns, experiments], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: rollouts.argoproj.io
spec:
  resource: {group: argoproj.io, kind: Rollout}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: analysisruns.argoproj.io
spec:
  resource: {group: argoproj.io, kind: AnalysisRun}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: experiments.argoproj.io
spec:
  resource: {group: argoproj.io, kind: Experiment}
  state: {type: auto}
