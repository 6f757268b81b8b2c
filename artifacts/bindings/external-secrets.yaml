# Generated from the catalog by `make generate`. DO NOT EDIT.
# External Secrets.
# `kubectl syncstate bind --all` also covers the project's other kinds that a cluster serves.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-external-secrets
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [external-secrets.io], resources: [externalsecrets, pushsecrets, clustersecretstores, secretstores, clusterexternalsecrets, clusterpushsecrets], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: externalsecrets.external-secrets.io
spec:
  resource: {group: external-secrets.io, kind: ExternalSecret}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: pushsecrets.external-secrets.io
spec:
  resource: {group: external-secrets.io, kind: PushSecret}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clustersecretstores.external-secrets.io
spec:
  resource: {group: external-secrets.io, kind: ClusterSecretStore}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: secretstores.external-secrets.io
spec:
  resource: {group: external-secrets.io, kind: SecretStore}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clusterexternalsecrets.external-secrets.io
spec:
  resource: {group: external-secrets.io, kind: ClusterExternalSecret}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clusterpushsecrets.external-secrets.io
spec:
  resource: {group: external-secrets.io, kind: ClusterPushSecret}
  state: {type: auto}
