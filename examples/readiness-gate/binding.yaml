# For an administrator: the reporter "lb" owns one condition of the Pods that ask for it with a label.
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: pods-lb
spec:
  resource:
    kind: Pod
    labelSelector:
      matchLabels: {example.com/load-balanced: "true"}
  reporter: lb
  state:
    type: ownedCondition
    ownedConditionConfig: {type: example.com/registered}
---
# What the server needs on Pods.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-pods-lb
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- apiGroups: [""]
  resources: [pods]
  verbs: [get, list, watch]
- apiGroups: [""]
  resources: [pods/status]
  verbs: [patch]
