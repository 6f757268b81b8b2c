# Generated from the catalog by `make generate`. DO NOT EDIT.
# Keptn.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-keptn
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [lifecycle.keptn.sh], resources: [keptnappversions, keptnevaluations, keptntasks, keptnworkloadinstances, keptnworkloadversions], verbs: [get, list, watch]}
- {apiGroups: [metrics.keptn.sh], resources: [analyses], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: keptnappversions.lifecycle.keptn.sh
spec:
  resource: {group: lifecycle.keptn.sh, kind: KeptnAppVersion}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: keptnevaluations.lifecycle.keptn.sh
spec:
  resource: {group: lifecycle.keptn.sh, kind: KeptnEvaluation}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: keptntasks.lifecycle.keptn.sh
spec:
  resource: {group: lifecycle.keptn.sh, kind: KeptnTask}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: keptnworkloadinstances.lifecycle.keptn.sh
spec:
  resource: {group: lifecycle.keptn.sh, kind: KeptnWorkloadInstance}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: keptnworkloadversions.lifecycle.keptn.sh
spec:
  resource: {group: lifecycle.keptn.sh, kind: KeptnWorkloadVersion}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: analyses.metrics.keptn.sh
spec:
  resource: {group: metrics.keptn.sh, kind: Analysis}
  state: {type: auto}
