apiVersion: v1
kind: Namespace
metadata: {name: gatebench}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.gatebench.example.com}
spec:
  group: gatebench.example.com
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions:
  # With no status subresource, an object is created with its status in one request.
  - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata: {name: gatebench}
spec:
  resource: {group: gatebench.example.com, kind: Widget}
  state: {type: auto}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: gatebench
  labels: {syncstate.dev/aggregate-to-server: "true"}
rules:
- {apiGroups: [gatebench.example.com], resources: [widgets], verbs: [get, list, watch]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: pipeline, namespace: gatebench}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: pipeline, namespace: gatebench}
rules:
- {apiGroups: [gatebench.example.com], resources: [widgets], verbs: [get, list, watch]}
- {apiGroups: [syncstate.dev], resources: [syncstates], verbs: [list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: pipeline, namespace: gatebench}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: pipeline}
subjects: [{kind: ServiceAccount, name: pipeline, namespace: gatebench}]
