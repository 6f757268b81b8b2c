# Generated from the catalog by `make generate`. DO NOT EDIT.
# Spark operator.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-spark-operator
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [sparkoperator.k8s.io], resources: [sparkapplications, scheduledsparkapplications, sparkconnects], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: sparkapplications.sparkoperator.k8s.io
spec:
  resource: {group: sparkoperator.k8s.io, kind: SparkApplication}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: scheduledsparkapplications.sparkoperator.k8s.io
spec:
  resource: {group: sparkoperator.k8s.io, kind: ScheduledSparkApplication}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: sparkconnects.sparkoperator.k8s.io
spec:
  resource: {group: sparkoperator.k8s.io, kind: SparkConnect}
  state: {type: auto}
