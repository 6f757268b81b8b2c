# Generated from the catalog by `make generate`. DO NOT EDIT.
# CloudNativePG.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-cloudnative-pg
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [postgresql.cnpg.io], resources: [clusters, databases, databaseroles, publications, subscriptions, backups, poolers, scheduledbackups], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clusters.postgresql.cnpg.io
spec:
  resource: {group: postgresql.cnpg.io, kind: Cluster}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: databases.postgresql.cnpg.io
spec:
  resource: {group: postgresql.cnpg.io, kind: Database}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: databaseroles.postgresql.cnpg.io
spec:
  resource: {group: postgresql.cnpg.io, kind: DatabaseRole}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: publications.postgresql.cnpg.io
spec:
  resource: {group: postgresql.cnpg.io, kind: Publication}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: subscriptions.postgresql.cnpg.io
spec:
  resource: {group: postgresql.cnpg.io, kind: Subscription}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: backups.postgresql.cnpg.io
spec:
  resource: {group: postgresql.cnpg.io, kind: Backup}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: poolers.postgresql.cnpg.io
spec:
  resource: {group: postgresql.cnpg.io, kind: Pooler}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: scheduledbackups.postgresql.cnpg.io
spec:
  resource: {group: postgresql.cnpg.io, kind: ScheduledBackup}
  state: {type: auto}
