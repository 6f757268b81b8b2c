# Generated from the catalog by `make generate`. DO NOT EDIT.
# Cilium.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-cilium
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [cilium.io], resources: [ciliumloadbalancerippools], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: ciliumloadbalancerippools.cilium.io
spec:
  resource: {group: cilium.io, kind: CiliumLoadBalancerIPPool}
  state: {type: auto}
