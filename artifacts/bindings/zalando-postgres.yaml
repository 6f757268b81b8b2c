# Generated from the catalog by `make generate`. DO NOT EDIT.
# Zalando Postgres operator.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-zalando-postgres
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [acid.zalan.do], resources: [postgresqls], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: postgresqls.acid.zalan.do
spec:
  resource: {group: acid.zalan.do, kind: postgresql}
  state: {type: auto}
