# Generated from the catalog by `make generate`. DO NOT EDIT.
# Gateway API.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-gateway-api
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [gateway.networking.k8s.io], resources: [gatewayclasses, gateways, listenersets, grpcroutes, httproutes, tcproutes, tlsroutes, udproutes], verbs: [get, list, watch]}
- {apiGroups: [gateway.networking.x-k8s.io], resources: [xlistenersets, xmeshes], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: gatewayclasses.gateway.networking.k8s.io
spec:
  resource: {group: gateway.networking.k8s.io, kind: GatewayClass}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: gateways.gateway.networking.k8s.io
spec:
  resource: {group: gateway.networking.k8s.io, kind: Gateway}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: listenersets.gateway.networking.k8s.io
spec:
  resource: {group: gateway.networking.k8s.io, kind: ListenerSet}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: xlistenersets.gateway.networking.x-k8s.io
spec:
  resource: {group: gateway.networking.x-k8s.io, kind: XListenerSet}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: grpcroutes.gateway.networking.k8s.io
spec:
  resource: {group: gateway.networking.k8s.io, kind: GRPCRoute}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: httproutes.gateway.networking.k8s.io
spec:
  resource: {group: gateway.networking.k8s.io, kind: HTTPRoute}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: tcproutes.gateway.networking.k8s.io
spec:
  resource: {group: gateway.networking.k8s.io, kind: TCPRoute}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: tlsroutes.gateway.networking.k8s.io
spec:
  resource: {group: gateway.networking.k8s.io, kind: TLSRoute}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: udproutes.gateway.networking.k8s.io
spec:
  resource: {group: gateway.networking.k8s.io, kind: UDPRoute}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: xmeshes.gateway.networking.x-k8s.io
spec:
  resource: {group: gateway.networking.x-k8s.io, kind: XMesh}
  state: {type: auto}
