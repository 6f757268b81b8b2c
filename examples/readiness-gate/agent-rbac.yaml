# The agent has no permission on Pods.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: lb-agent
  namespace: demo
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: lb-agent
  namespace: demo
rules:
- apiGroups: [syncstate.dev]
  resources: [pods.core~lb/syncstate]
  verbs: [get, patch]
- apiGroups: [syncstate.dev]
  resources: [pods.core~lb]
  verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: lb-agent
  namespace: demo
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: lb-agent}
subjects:
- {kind: ServiceAccount, name: lb-agent, namespace: demo}
