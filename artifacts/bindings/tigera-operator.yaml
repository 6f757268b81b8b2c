# Generated from the catalog by `make generate`. DO NOT EDIT.
# Tigera Operator.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-tigera-operator
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [operator.tigera.io], resources: [apiservers, installations, tigerastatuses], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: apiservers.operator.tigera.io
spec:
  resource: {group: operator.tigera.io, kind: APIServer}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: installations.operator.tigera.io
spec:
  resource: {group: operator.tigera.io, kind: Installation}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: tigerastatuses.operator.tigera.io
spec:
  resource: {group: operator.tigera.io, kind: TigeraStatus}
  state: {type: auto}
