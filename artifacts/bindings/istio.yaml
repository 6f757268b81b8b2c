# Generated from the catalog by `make generate`. DO NOT EDIT.
# Istio.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-istio
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [networking.istio.io], resources: [serviceentries], verbs: [get, list, watch]}
- {apiGroups: [security.istio.io], resources: [authorizationpolicies], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: serviceentries.networking.istio.io
spec:
  resource: {group: networking.istio.io, kind: ServiceEntry}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: authorizationpolicies.security.istio.io
spec:
  resource: {group: security.istio.io, kind: AuthorizationPolicy}
  state: {type: auto}
