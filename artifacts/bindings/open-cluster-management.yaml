# Generated from the catalog by `make generate`. DO NOT EDIT.
# Open Cluster Management.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-open-cluster-management
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [cluster.open-cluster-management.io], resources: [managedclusters, placements], verbs: [get, list, watch]}
- {apiGroups: [policy.open-cluster-management.io], resources: [policies, configurationpolicies, operatorpolicies], verbs: [get, list, watch]}
- {apiGroups: [work.open-cluster-management.io], resources: [manifestworks], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: manifestworks.work.open-cluster-management.io
spec:
  resource: {group: work.open-cluster-management.io, kind: ManifestWork}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: managedclusters.cluster.open-cluster-management.io
spec:
  resource: {group: cluster.open-cluster-management.io, kind: ManagedCluster}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: placements.cluster.open-cluster-management.io
spec:
  resource: {group: cluster.open-cluster-management.io, kind: Placement}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: policies.policy.open-cluster-management.io
spec:
  resource: {group: policy.open-cluster-management.io, kind: Policy}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: configurationpolicies.policy.open-cluster-management.io
spec:
  resource: {group: policy.open-cluster-management.io, kind: ConfigurationPolicy}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: operatorpolicies.policy.open-cluster-management.io
spec:
  resource: {group: policy.open-cluster-management.io, kind: OperatorPolicy}
  state: {type: auto}
