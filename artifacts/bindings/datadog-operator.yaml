# Generated from the catalog by `make generate`. DO NOT EDIT.
# Datadog Operator.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-datadog-operator
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [datadoghq.com], resources: [datadogagents, datadogmonitors, datadogdashboards, datadoggenericresources, datadogslos], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: datadogagents.datadoghq.com
spec:
  resource: {group: datadoghq.com, kind: DatadogAgent}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: datadogmonitors.datadoghq.com
spec:
  resource: {group: datadoghq.com, kind: DatadogMonitor}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: datadogdashboards.datadoghq.com
spec:
  resource: {group: datadoghq.com, kind: DatadogDashboard}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: datadoggenericresources.datadoghq.com
spec:
  resource: {group: datadoghq.com, kind: DatadogGenericResource}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: datadogslos.datadoghq.com
spec:
  resource: {group: datadoghq.com, kind: DatadogSLO}
  state: {type: auto}
