apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
{{ include "syncstate.clusterMetadata" (list . "syncstate-reader") }}
rules:
- apiGroups: [syncstate.dev]
  resources: [syncstates, clustersyncstates]
  verbs: [get, list, watch]
- apiGroups: [syncstate.dev]
  resources: [syncstates/status, clustersyncstates/status, "*/syncstate"]
  verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
{{ include "syncstate.clusterMetadata" (list . "syncstate-writer") }}
rules:
- apiGroups: [syncstate.dev]
  resources: [syncstates, clustersyncstates]
  verbs: [get, list, watch, update, patch]
- apiGroups: [syncstate.dev]
  resources: [syncstates/status, clustersyncstates/status, "*/syncstate"]
  verbs: [get, update, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
{{ include "syncstate.clusterMetadata" (list . "syncstate-metrics-reader") }}
rules:
- nonResourceURLs: [/metrics]
  verbs: [get]
