# Generated from the catalog by `make generate`. DO NOT EDIT.
# OpenTelemetry operator.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-opentelemetry-operator
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [opentelemetry.io], resources: [opentelemetrycollectors, clusterobservabilities, targetallocators, opampbridges], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: opentelemetrycollectors.opentelemetry.io
spec:
  resource: {group: opentelemetry.io, kind: OpenTelemetryCollector}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clusterobservabilities.opentelemetry.io
spec:
  resource: {group: opentelemetry.io, kind: ClusterObservability}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: targetallocators.opentelemetry.io
spec:
  resource: {group: opentelemetry.io, kind: TargetAllocator}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: opampbridges.opentelemetry.io
spec:
  resource: {group: opentelemetry.io, kind: OpAMPBridge}
  state: {type: auto}
