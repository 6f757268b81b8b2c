# Generated from the catalog by `make generate`. DO NOT EDIT.
# Kueue.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-kueue
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [kueue.x-k8s.io], resources: [clusterqueues, localqueues, admissionchecks, multikueueclusters, workloads], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clusterqueues.kueue.x-k8s.io
spec:
  resource: {group: kueue.x-k8s.io, kind: ClusterQueue}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: localqueues.kueue.x-k8s.io
spec:
  resource: {group: kueue.x-k8s.io, kind: LocalQueue}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: admissionchecks.kueue.x-k8s.io
spec:
  resource: {group: kueue.x-k8s.io, kind: AdmissionCheck}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: multikueueclusters.kueue.x-k8s.io
spec:
  resource: {group: kueue.x-k8s.io, kind: MultiKueueCluster}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: workloads.kueue.x-k8s.io
spec:
  resource: {group: kueue.x-k8s.io, kind: Workload}
  state: {type: auto}
