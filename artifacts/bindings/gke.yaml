# Generated from the catalog by `make generate`. DO NOT EDIT.
# Google Kubernetes Engine.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-gke
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [networking.gke.io], resources: [managedcertificates], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: managedcertificates.networking.gke.io
spec:
  resource: {group: networking.gke.io, kind: ManagedCertificate}
  state: {type: auto}
