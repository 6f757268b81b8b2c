# Generated from the catalog by `make generate`. DO NOT EDIT.
# cert-manager.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-cert-manager
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [acme.cert-manager.io], resources: [challenges, orders], verbs: [get, list, watch]}
- {apiGroups: [cert-manager.io], resources: [certificates, clusterissuers, issuers, certificaterequests], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: certificates.cert-manager.io
spec:
  resource: {group: cert-manager.io, kind: Certificate}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clusterissuers.cert-manager.io
spec:
  resource: {group: cert-manager.io, kind: ClusterIssuer}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: issuers.cert-manager.io
spec:
  resource: {group: cert-manager.io, kind: Issuer}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: certificaterequests.cert-manager.io
spec:
  resource: {group: cert-manager.io, kind: CertificateRequest}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: challenges.acme.cert-manager.io
spec:
  resource: {group: acme.cert-manager.io, kind: Challenge}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: orders.acme.cert-manager.io
spec:
  resource: {group: acme.cert-manager.io, kind: Order}
  state: {type: auto}
