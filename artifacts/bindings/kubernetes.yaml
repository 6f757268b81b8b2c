# Generated from the catalog by `make generate`. DO NOT EDIT.
# Kubernetes.
# `kubectl syncstate bind --all` also covers the project's other kinds that a cluster serves.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-kubernetes
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- apiGroups: [""]
  resources:
  - replicationcontrollers
  - pods
  - services
  - persistentvolumeclaims
  verbs: [get, list, watch]
- apiGroups: [apps]
  resources:
  - deployments
  - statefulsets
  - daemonsets
  - replicasets
  verbs: [get, list, watch]
- apiGroups: [autoscaling]
  resources:
  - horizontalpodautoscalers
  verbs: [get, list, watch]
- apiGroups: [batch]
  resources:
  - jobs
  - cronjobs
  verbs: [get, list, watch]
- apiGroups: [policy]
  resources:
  - poddisruptionbudgets
  verbs: [get, list, watch]
---
# Whoever may view these objects may read their sync states, so a namespace's admin can grant that too.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-view-kubernetes
  labels:
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
- apiGroups: [syncstate.dev]
  resources:
  - deployments.apps/syncstate
  - statefulsets.apps/syncstate
  - daemonsets.apps/syncstate
  - replicasets.apps/syncstate
  - jobs.batch/syncstate
  - cronjobs.batch/syncstate
  - pods.core/syncstate
  - replicationcontrollers.core/syncstate
  - services.core/syncstate
  - persistentvolumeclaims.core/syncstate
  - horizontalpodautoscalers.autoscaling/syncstate
  - poddisruptionbudgets.policy/syncstate
  - ingresses.networking.k8s.io/syncstate
  - resourcequotas.core/syncstate
  - namespaces.core/syncstate
  verbs: [get]
- apiGroups: [syncstate.dev]
  resources:
  - deployments.apps
  - statefulsets.apps
  - daemonsets.apps
  - replicasets.apps
  - jobs.batch
  - cronjobs.batch
  - pods.core
  - replicationcontrollers.core
  - services.core
  - persistentvolumeclaims.core
  - horizontalpodautoscalers.autoscaling
  - poddisruptionbudgets.policy
  - ingresses.networking.k8s.io
  - resourcequotas.core
  - namespaces.core
  verbs: [list, watch]
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: deployments.apps
spec:
  resource: {group: apps, kind: Deployment}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: statefulsets.apps
spec:
  resource: {group: apps, kind: StatefulSet}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: daemonsets.apps
spec:
  resource: {group: apps, kind: DaemonSet}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: replicasets.apps
spec:
  resource: {group: apps, kind: ReplicaSet}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: replicationcontrollers.core
spec:
  resource: {kind: ReplicationController}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: jobs.batch
spec:
  resource: {group: batch, kind: Job}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: cronjobs.batch
spec:
  resource: {group: batch, kind: CronJob}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: pods.core
spec:
  resource: {kind: Pod}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: services.core
spec:
  resource: {kind: Service}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: persistentvolumeclaims.core
spec:
  resource: {kind: PersistentVolumeClaim}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: horizontalpodautoscalers.autoscaling
spec:
  resource: {group: autoscaling, kind: HorizontalPodAutoscaler}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: poddisruptionbudgets.policy
spec:
  resource: {group: policy, kind: PodDisruptionBudget}
  state: {type: auto}
