# cert-manager.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-cert-manager
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- apiGroups: [cert-manager.io]
  resources: [certificates, clusterissuers]
  verbs: [get, list, watch]
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: certificates.cert-manager.io
spec:
  resource: {group: cert-manager.io, version: v1, kind: Certificate}
  state:
    type: conditions
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clusterissuers.cert-manager.io
spec:
  resource: {group: cert-manager.io, version: v1, kind: ClusterIssuer}
  state:
    type: conditions
