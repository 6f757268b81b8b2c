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
- {apiGroups: [""], resources: [replicationcontrollers, pods, services, persistentvolumeclaims], verbs: [get, list, watch]}
- {apiGroups: [apps], resources: [deployments, statefulsets, daemonsets, replicasets], verbs: [get, list, watch]}
- {apiGroups: [autoscaling], resources: [horizontalpodautoscalers], verbs: [get, list, watch]}
- {apiGroups: [batch], resources: [jobs, cronjobs], verbs: [get, list, watch]}
- {apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [get, list, watch]}
---
# Whoever may view these objects may read their sync states, so a namespace's admin can grant that too.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-view-kubernetes
  labels:
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
- {apiGroups: [syncstate.dev], resources: [cronjobs.batch/syncstate, daemonsets.apps/syncstate, deployments.apps/syncstate, horizontalpodautoscalers.autoscaling/syncstate, ingresses.networking.k8s.io/syncstate, jobs.batch/syncstate, namespaces.core/syncstate, persistentvolumeclaims.core/syncstate, poddisruptionbudgets.policy/syncstate, pods.core/syncstate, replicasets.apps/syncstate, replicationcontrollers.core/syncstate, resourcequotas.core/syncstate, services.core/syncstate, statefulsets.apps/syncstate], verbs: [get]}
- {apiGroups: [syncstate.dev], resources: [cronjobs.batch, daemonsets.apps, deployments.apps, horizontalpodautoscalers.autoscaling, ingresses.networking.k8s.io, jobs.batch, namespaces.core, persistentvolumeclaims.core, poddisruptionbudgets.policy, pods.core, replicasets.apps, replicationcontrollers.core, resourcequotas.core, services.core, statefulsets.apps], verbs: [list, watch]}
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
