# Generated from the catalog by `make generate`. DO NOT EDIT.
# trust-manager.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-trust-manager
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [trust-manager.io], resources: [clusterbundles], verbs: [get, list, watch]}
- {apiGroups: [trust.cert-manager.io], resources: [bundles], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: bundles.trust.cert-manager.io
spec:
  resource: {group: trust.cert-manager.io, kind: Bundle}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clusterbundles.trust-manager.io
spec:
  resource: {group: trust-manager.io, kind: ClusterBundle}
  state: {type: auto}
