# Generated from the catalog by `make generate`. DO NOT EDIT.
# Flink operator.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-flink-operator
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [flink.apache.org], resources: [flinkdeployments, flinksessionjobs, flinkstatesnapshots, flinkbluegreendeployments], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: flinkdeployments.flink.apache.org
spec:
  resource: {group: flink.apache.org, kind: FlinkDeployment}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: flinksessionjobs.flink.apache.org
spec:
  resource: {group: flink.apache.org, kind: FlinkSessionJob}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: flinkstatesnapshots.flink.apache.org
spec:
  resource: {group: flink.apache.org, kind: FlinkStateSnapshot}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: flinkbluegreendeployments.flink.apache.org
spec:
  resource: {group: flink.apache.org, kind: FlinkBlueGreenDeployment}
  state: {type: auto}
