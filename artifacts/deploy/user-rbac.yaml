# Neither reader nor writer is aggregated into view or edit: they span every bound kind, also kinds that those
# roles' holders cannot see.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-reader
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
metadata:
  name: syncstate-writer
rules:
- apiGroups: [syncstate.dev]
  resources: [syncstates, clustersyncstates]
  verbs: [get, list, watch, update, patch]
- apiGroups: [syncstate.dev]
  resources: [syncstates/status, clustersyncstates/status, "*/syncstate"]
  verbs: [get, update, patch]
---
# For whatever scrapes the server.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-metrics-reader
rules:
- nonResourceURLs: [/metrics]
  verbs: [get]
