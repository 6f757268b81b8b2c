# Generated from the catalog by `make generate`. DO NOT EDIT.
# MinIO Operator.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-minio-operator
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [minio.min.io], resources: [tenants], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: tenants.minio.min.io
spec:
  resource: {group: minio.min.io, kind: Tenant}
  state: {type: auto}
