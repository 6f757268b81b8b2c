# Generated from the catalog by `make generate`. DO NOT EDIT.
# Config Connector.
# `kubectl syncstate bind --all` also covers the project's other kinds that a cluster serves.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-config-connector
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [core.cnrm.cloud.google.com], resources: [configconnectors, configconnectorcontexts], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: configconnectors.core.cnrm.cloud.google.com
spec:
  resource: {group: core.cnrm.cloud.google.com, kind: ConfigConnector}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: configconnectorcontexts.core.cnrm.cloud.google.com
spec:
  resource: {group: core.cnrm.cloud.google.com, kind: ConfigConnectorContext}
  state: {type: auto}
