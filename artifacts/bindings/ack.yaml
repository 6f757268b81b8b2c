# Generated from the catalog by `make generate`. DO NOT EDIT.
# AWS Controllers for Kubernetes.
# `kubectl syncstate bind --all` also covers the project's other kinds that a cluster serves.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-ack
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [services.k8s.aws], resources: [adoptedresources, fieldexports], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: adoptedresources.services.k8s.aws
spec:
  resource: {group: services.k8s.aws, kind: AdoptedResource}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: fieldexports.services.k8s.aws
spec:
  resource: {group: services.k8s.aws, kind: FieldExport}
  state: {type: auto}
