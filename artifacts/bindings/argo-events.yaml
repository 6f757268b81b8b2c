# Generated from the catalog by `make generate`. DO NOT EDIT.
# Argo Events.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-argo-events
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [argoproj.io], resources: [eventbus, eventsources, sensors], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: eventbus.argoproj.io
spec:
  resource: {group: argoproj.io, kind: EventBus}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: eventsources.argoproj.io
spec:
  resource: {group: argoproj.io, kind: EventSource}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: sensors.argoproj.io
spec:
  resource: {group: argoproj.io, kind: Sensor}
  state: {type: auto}
