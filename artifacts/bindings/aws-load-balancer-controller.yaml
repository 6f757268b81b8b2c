# Generated from the catalog by `make generate`. DO NOT EDIT.
# AWS Load Balancer Controller.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-aws-load-balancer-controller
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [elbv2.k8s.aws], resources: [targetgroupbindings], verbs: [get, list, watch]}
- {apiGroups: [gateway.k8s.aws], resources: [listenerruleconfigurations], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: targetgroupbindings.elbv2.k8s.aws
spec:
  resource: {group: elbv2.k8s.aws, kind: TargetGroupBinding}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: listenerruleconfigurations.gateway.k8s.aws
spec:
  resource: {group: gateway.k8s.aws, kind: ListenerRuleConfiguration}
  state: {type: auto}
