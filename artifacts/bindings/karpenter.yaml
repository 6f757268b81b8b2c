# Generated from the catalog by `make generate`. DO NOT EDIT.
# Karpenter.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-karpenter
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [autoscaling.x-k8s.io], resources: [capacitybuffers], verbs: [get, list, watch]}
- {apiGroups: [karpenter.azure.com], resources: [aksnodeclasses], verbs: [get, list, watch]}
- {apiGroups: [karpenter.k8s.aws], resources: [ec2nodeclasses], verbs: [get, list, watch]}
- {apiGroups: [karpenter.sh], resources: [nodepools, nodeoverlays, nodeclaims], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: nodepools.karpenter.sh
spec:
  resource: {group: karpenter.sh, kind: NodePool}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: nodeoverlays.karpenter.sh
spec:
  resource: {group: karpenter.sh, kind: NodeOverlay}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: nodeclaims.karpenter.sh
spec:
  resource: {group: karpenter.sh, kind: NodeClaim}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: ec2nodeclasses.karpenter.k8s.aws
spec:
  resource: {group: karpenter.k8s.aws, kind: EC2NodeClass}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: aksnodeclasses.karpenter.azure.com
spec:
  resource: {group: karpenter.azure.com, kind: AKSNodeClass}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: capacitybuffers.autoscaling.x-k8s.io
spec:
  resource: {group: autoscaling.x-k8s.io, kind: CapacityBuffer}
  state: {type: auto}
