# Generated from the catalog by `make generate`. DO NOT EDIT.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: syncstate-catalog-target-kubernetes}
rules:
- {apiGroups: [""], resources: [replicationcontrollers, pods, services, persistentvolumeclaims], verbs: [get, list, watch]}
- {apiGroups: [apps], resources: [deployments, statefulsets, daemonsets, replicasets], verbs: [get, list, watch]}
- {apiGroups: [autoscaling], resources: [horizontalpodautoscalers], verbs: [get, list, watch]}
- {apiGroups: [batch], resources: [jobs, cronjobs], verbs: [get, list, watch]}
- {apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [get, list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: syncstate-catalog-target-kubernetes}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: syncstate-catalog-target-kubernetes}
subjects:
- {kind: ServiceAccount, name: syncstate}
---
# Whoever may view these objects may read their sync states, so a namespace's admin can grant that too.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-catalog-view-kubernetes
  labels:
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
- {apiGroups: [syncstate.dev], resources: [cronjobs.batch/syncstate, daemonsets.apps/syncstate, deployments.apps/syncstate, horizontalpodautoscalers.autoscaling/syncstate, ingresses.networking.k8s.io/syncstate, jobs.batch/syncstate, namespaces.core/syncstate, persistentvolumeclaims.core/syncstate, poddisruptionbudgets.policy/syncstate, pods.core/syncstate, replicasets.apps/syncstate, replicationcontrollers.core/syncstate, resourcequotas.core/syncstate, services.core/syncstate, statefulsets.apps/syncstate], verbs: [get]}
- {apiGroups: [syncstate.dev], resources: [cronjobs.batch, daemonsets.apps, deployments.apps, horizontalpodautoscalers.autoscaling, ingresses.networking.k8s.io, jobs.batch, namespaces.core, persistentvolumeclaims.core, poddisruptionbudgets.policy, pods.core, replicasets.apps, replicationcontrollers.core, resourcequotas.core, services.core, statefulsets.apps], verbs: [list, watch]}
