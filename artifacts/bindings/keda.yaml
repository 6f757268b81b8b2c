# Generated from the catalog by `make generate`. DO NOT EDIT.
# KEDA.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-keda
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [eventing.keda.sh], resources: [cloudeventsources, clustercloudeventsources], verbs: [get, list, watch]}
- {apiGroups: [keda.sh], resources: [scaledobjects, scaledjobs], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: scaledobjects.keda.sh
spec:
  resource: {group: keda.sh, kind: ScaledObject}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: scaledjobs.keda.sh
spec:
  resource: {group: keda.sh, kind: ScaledJob}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: cloudeventsources.eventing.keda.sh
spec:
  resource: {group: eventing.keda.sh, kind: CloudEventSource}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clustercloudeventsources.eventing.keda.sh
spec:
  resource: {group: eventing.keda.sh, kind: ClusterCloudEventSource}
  state: {type: auto}
