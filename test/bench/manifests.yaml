apiVersion: v1
kind: List
items:
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: bench-server
    labels: {syncstate.dev/aggregate-to-server: "true"}
  rules:
  - {apiGroups: [bench.example.com], resources: ["*"], verbs: [get, list, watch, patch]}
- {apiVersion: v1, kind: Namespace, metadata: {name: bench}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: user, namespace: bench}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: bystander, namespace: bench}}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: bench}
  rules:
  - {apiGroups: ["*"], resources: ["*"], verbs: [create, get, list, watch, patch]}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: bench}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: bench}
  subjects:
  - {kind: ServiceAccount, name: user, namespace: bench}
  - {kind: ServiceAccount, name: bystander, namespace: bench}
