# Generated from the catalog by `make generate`. DO NOT EDIT.
# Altinity operator for ClickHouse.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-clickhouse-operator
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [clickhouse-keeper.altinity.com], resources: [clickhousekeeperinstallations], verbs: [get, list, watch]}
- {apiGroups: [clickhouse.altinity.com], resources: [clickhouseinstallations], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clickhouseinstallations.clickhouse.altinity.com
spec:
  resource: {group: clickhouse.altinity.com, kind: ClickHouseInstallation}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clickhousekeeperinstallations.clickhouse-keeper.altinity.com
spec:
  resource: {group: clickhouse-keeper.altinity.com, kind: ClickHouseKeeperInstallation}
  state: {type: auto}
