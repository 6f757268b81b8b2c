# Generated from the catalog by `make generate`. DO NOT EDIT.
# OpenKruise.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-openkruise
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [apps.kruise.io], resources: [clonesets, statefulsets, daemonsets, uniteddeployments, sidecarsets, resourcedistributions, broadcastjobs, imagepulljobs, imagelistpulljobs, ephemeraljobs, containerrecreaterequests], verbs: [get, list, watch]}
- {apiGroups: [policy.kruise.io], resources: [podunavailablebudgets], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clonesets.apps.kruise.io
spec:
  resource: {group: apps.kruise.io, kind: CloneSet}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: statefulsets.apps.kruise.io
spec:
  resource: {group: apps.kruise.io, kind: StatefulSet}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: daemonsets.apps.kruise.io
spec:
  resource: {group: apps.kruise.io, kind: DaemonSet}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: uniteddeployments.apps.kruise.io
spec:
  resource: {group: apps.kruise.io, kind: UnitedDeployment}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: sidecarsets.apps.kruise.io
spec:
  resource: {group: apps.kruise.io, kind: SidecarSet}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: resourcedistributions.apps.kruise.io
spec:
  resource: {group: apps.kruise.io, kind: ResourceDistribution}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: broadcastjobs.apps.kruise.io
spec:
  resource: {group: apps.kruise.io, kind: BroadcastJob}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: imagepulljobs.apps.kruise.io
spec:
  resource: {group: apps.kruise.io, kind: ImagePullJob}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: imagelistpulljobs.apps.kruise.io
spec:
  resource: {group: apps.kruise.io, kind: ImageListPullJob}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: ephemeraljobs.apps.kruise.io
spec:
  resource: {group: apps.kruise.io, kind: EphemeralJob}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: containerrecreaterequests.apps.kruise.io
spec:
  resource: {group: apps.kruise.io, kind: ContainerRecreateRequest}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: podunavailablebudgets.policy.kruise.io
spec:
  resource: {group: policy.kruise.io, kind: PodUnavailableBudget}
  state: {type: auto}
