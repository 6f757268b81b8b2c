# Generated from the catalog by `make generate`. DO NOT EDIT.
# Envoy Gateway.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-envoy-gateway
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [gateway.envoyproxy.io], resources: [backendtrafficpolicies, clienttrafficpolicies, envoyextensionpolicies, securitypolicies, envoypatchpolicies], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: backendtrafficpolicies.gateway.envoyproxy.io
spec:
  resource: {group: gateway.envoyproxy.io, kind: BackendTrafficPolicy}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clienttrafficpolicies.gateway.envoyproxy.io
spec:
  resource: {group: gateway.envoyproxy.io, kind: ClientTrafficPolicy}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: envoyextensionpolicies.gateway.envoyproxy.io
spec:
  resource: {group: gateway.envoyproxy.io, kind: EnvoyExtensionPolicy}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: securitypolicies.gateway.envoyproxy.io
spec:
  resource: {group: gateway.envoyproxy.io, kind: SecurityPolicy}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: envoypatchpolicies.gateway.envoyproxy.io
spec:
  resource: {group: gateway.envoyproxy.io, kind: EnvoyPatchPolicy}
  state: {type: auto}
