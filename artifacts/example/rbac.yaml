# What the server needs on Toys.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-toys
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- apiGroups: [example.com]
  resources: [toys]
  verbs: [get, list, watch]
- apiGroups: [example.com]
  resources: [toys/status]
  verbs: [patch]
---
apiVersion: v1
kind: Namespace
metadata:
  name: demo
---
# The example agent reads Toys and reports on them. It cannot write to a Toy.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: toy-agent
  namespace: demo
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: toy-agent
  namespace: demo
rules:
- apiGroups: [example.com]
  resources: [toys]
  verbs: [list, watch]
- apiGroups: [syncstate.dev]
  resources: [toys.example.com/syncstate]
  verbs: [get, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: toy-agent
  namespace: demo
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: toy-agent}
subjects:
- {kind: ServiceAccount, name: toy-agent, namespace: demo}
