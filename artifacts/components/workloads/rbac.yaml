# Generated from the catalog by `make generate`. DO NOT EDIT.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: syncstate-catalog-target-kubernetes}
rules:
- apiGroups: [""]
  resources:
  - persistentvolumeclaims
  - pods
  - replicationcontrollers
  - services
  verbs: [get, list, watch]
- apiGroups: [apps]
  resources:
  - daemonsets
  - deployments
  - replicasets
  - statefulsets
  verbs: [get, list, watch]
- apiGroups: [autoscaling]
  resources:
  - horizontalpodautoscalers
  verbs: [get, list, watch]
- apiGroups: [batch]
  resources:
  - cronjobs
  - jobs
  verbs: [get, list, watch]
- apiGroups: [policy]
  resources:
  - poddisruptionbudgets
  verbs: [get, list, watch]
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
