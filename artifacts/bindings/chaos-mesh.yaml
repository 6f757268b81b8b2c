# Generated from the catalog by `make generate`. DO NOT EDIT.
# Chaos Mesh.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-chaos-mesh
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [chaos-mesh.org], resources: [awschaos, azurechaos, blockchaos, dnschaos, gcpchaos, httpchaos, iochaos, jvmchaos, kernelchaos, networkchaos, physicalmachinechaos, podchaos, stresschaos, timechaos], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: awschaos.chaos-mesh.org
spec:
  resource: {group: chaos-mesh.org, kind: AWSChaos}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: azurechaos.chaos-mesh.org
spec:
  resource: {group: chaos-mesh.org, kind: AzureChaos}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: blockchaos.chaos-mesh.org
spec:
  resource: {group: chaos-mesh.org, kind: BlockChaos}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: dnschaos.chaos-mesh.org
spec:
  resource: {group: chaos-mesh.org, kind: DNSChaos}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: gcpchaos.chaos-mesh.org
spec:
  resource: {group: chaos-mesh.org, kind: GCPChaos}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: httpchaos.chaos-mesh.org
spec:
  resource: {group: chaos-mesh.org, kind: HTTPChaos}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: iochaos.chaos-mesh.org
spec:
  resource: {group: chaos-mesh.org, kind: IOChaos}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: jvmchaos.chaos-mesh.org
spec:
  resource: {group: chaos-mesh.org, kind: JVMChaos}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: kernelchaos.chaos-mesh.org
spec:
  resource: {group: chaos-mesh.org, kind: KernelChaos}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: networkchaos.chaos-mesh.org
spec:
  resource: {group: chaos-mesh.org, kind: NetworkChaos}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: physicalmachinechaos.chaos-mesh.org
spec:
  resource: {group: chaos-mesh.org, kind: PhysicalMachineChaos}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: podchaos.chaos-mesh.org
spec:
  resource: {group: chaos-mesh.org, kind: PodChaos}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: stresschaos.chaos-mesh.org
spec:
  resource: {group: chaos-mesh.org, kind: StressChaos}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: timechaos.chaos-mesh.org
spec:
  resource: {group: chaos-mesh.org, kind: TimeChaos}
  state: {type: auto}
