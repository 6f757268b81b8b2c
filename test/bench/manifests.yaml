apiVersion: v1
kind: List
items:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.bench.example.com}
  spec:
    group: bench.example.com
    scope: Namespaced
    names: {kind: Widget, plural: widgets}
    versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
      schema: &schema
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                settings: {type: object, additionalProperties: {type: string}}
            status:
              type: object
              properties:
                syncStatus:
                  type: object
                  properties:
                    lastSyncedGeneration: {type: integer}
                    phase: {type: string}
                    detail: {type: string}
# Small, and with no status subresource, so that one request makes a synced object.
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: crumbs.bench.example.com}
  spec:
    group: bench.example.com
    scope: Namespaced
    names: {kind: Crumb, plural: crumbs}
    versions:
    - {name: v1, served: true, storage: true, schema: *schema}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: bench
    labels: {syncstate.dev/aggregate-to-server: "true"}
  rules:
  - {apiGroups: [bench.example.com], resources: [widgets, crumbs], verbs: [get, list, watch]}
  - {apiGroups: [bench.example.com], resources: [widgets/status], verbs: [patch]}
- {apiVersion: v1, kind: Namespace, metadata: {name: bench}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: user, namespace: bench}}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata: {name: user, namespace: bench}
  rules:
  - {apiGroups: [bench.example.com], resources: [widgets, widgets/status, crumbs], verbs: [create, get, list, watch, patch]}
  - {apiGroups: [syncstate.dev], resources: [syncstates, widgets.bench.example.com/syncstate], verbs: [get, list, watch, patch]}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: user, namespace: bench}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: user}
  subjects:
  - {kind: ServiceAccount, name: user, namespace: bench}
