# Generated from the catalog by `make generate`. DO NOT EDIT.
# Crunchy Postgres operator.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-crunchy-postgres
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [postgres-operator.crunchydata.com], resources: [postgresclusters, pgupgrades, pgadmins], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: postgresclusters.postgres-operator.crunchydata.com
spec:
  resource: {group: postgres-operator.crunchydata.com, kind: PostgresCluster}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: pgupgrades.postgres-operator.crunchydata.com
spec:
  resource: {group: postgres-operator.crunchydata.com, kind: PGUpgrade}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: pgadmins.postgres-operator.crunchydata.com
spec:
  resource: {group: postgres-operator.crunchydata.com, kind: PGAdmin}
  state: {type: auto}
