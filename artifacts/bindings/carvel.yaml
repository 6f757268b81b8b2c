# Generated from the catalog by `make generate`. DO NOT EDIT.
# Carvel.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-carvel
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [kappctrl.k14s.io], resources: [apps], verbs: [get, list, watch]}
- {apiGroups: [packaging.carvel.dev], resources: [packageinstalls, packagerepositories], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: apps.kappctrl.k14s.io
spec:
  resource: {group: kappctrl.k14s.io, kind: App}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: packageinstalls.packaging.carvel.dev
spec:
  resource: {group: packaging.carvel.dev, kind: PackageInstall}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: packagerepositories.packaging.carvel.dev
spec:
  resource: {group: packaging.carvel.dev, kind: PackageRepository}
  state: {type: auto}
