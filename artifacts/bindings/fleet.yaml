# Generated from the catalog by `make generate`. DO NOT EDIT.
# Rancher Fleet.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-fleet
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [fleet.cattle.io], resources: [gitrepos, bundles, helmops], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: gitrepos.fleet.cattle.io
spec:
  resource: {group: fleet.cattle.io, kind: GitRepo}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: bundles.fleet.cattle.io
spec:
  resource: {group: fleet.cattle.io, kind: Bundle}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: helmops.fleet.cattle.io
spec:
  resource: {group: fleet.cattle.io, kind: HelmOp}
  state: {type: auto}
