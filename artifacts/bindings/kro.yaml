# Generated from the catalog by `make generate`. DO NOT EDIT.
# kro.
# `kubectl syncstate bind --all` also covers the project's other kinds that a cluster serves.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-kro
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [kro.run], resources: [resourcegraphdefinitions], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: resourcegraphdefinitions.kro.run
spec:
  resource: {group: kro.run, kind: ResourceGraphDefinition}
  state: {type: auto}
