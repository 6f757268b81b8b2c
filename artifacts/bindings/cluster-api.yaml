# Generated from the catalog by `make generate`. DO NOT EDIT.
# Cluster API.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-cluster-api
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [addons.cluster.x-k8s.io], resources: [clusterresourcesets], verbs: [get, list, watch]}
- {apiGroups: [bootstrap.cluster.x-k8s.io], resources: [kubeadmconfigs], verbs: [get, list, watch]}
- {apiGroups: [cluster.x-k8s.io], resources: [clusters, machinedeployments, machinesets, machines, machinepools, machinehealthchecks, clusterclasses], verbs: [get, list, watch]}
- {apiGroups: [controlplane.cluster.x-k8s.io], resources: [kubeadmcontrolplanes], verbs: [get, list, watch]}
- {apiGroups: [ipam.cluster.x-k8s.io], resources: [ipaddressclaims], verbs: [get, list, watch]}
- {apiGroups: [runtime.cluster.x-k8s.io], resources: [extensionconfigs], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clusters.cluster.x-k8s.io
spec:
  resource: {group: cluster.x-k8s.io, kind: Cluster}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: machinedeployments.cluster.x-k8s.io
spec:
  resource: {group: cluster.x-k8s.io, kind: MachineDeployment}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: kubeadmcontrolplanes.controlplane.cluster.x-k8s.io
spec:
  resource: {group: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: machinesets.cluster.x-k8s.io
spec:
  resource: {group: cluster.x-k8s.io, kind: MachineSet}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: machines.cluster.x-k8s.io
spec:
  resource: {group: cluster.x-k8s.io, kind: Machine}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: machinepools.cluster.x-k8s.io
spec:
  resource: {group: cluster.x-k8s.io, kind: MachinePool}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: machinehealthchecks.cluster.x-k8s.io
spec:
  resource: {group: cluster.x-k8s.io, kind: MachineHealthCheck}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clusterclasses.cluster.x-k8s.io
spec:
  resource: {group: cluster.x-k8s.io, kind: ClusterClass}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: kubeadmconfigs.bootstrap.cluster.x-k8s.io
spec:
  resource: {group: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clusterresourcesets.addons.cluster.x-k8s.io
spec:
  resource: {group: addons.cluster.x-k8s.io, kind: ClusterResourceSet}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: ipaddressclaims.ipam.cluster.x-k8s.io
spec:
  resource: {group: ipam.cluster.x-k8s.io, kind: IPAddressClaim}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: extensionconfigs.runtime.cluster.x-k8s.io
spec:
  resource: {group: runtime.cluster.x-k8s.io, kind: ExtensionConfig}
  state: {type: auto}
