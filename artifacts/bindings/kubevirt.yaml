# Generated from the catalog by `make generate`. DO NOT EDIT.
# KubeVirt and CDI.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-kubevirt
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [cdi.kubevirt.io], resources: [cdis, datavolumes, datasources, dataimportcrons], verbs: [get, list, watch]}
- {apiGroups: [kubevirt.io], resources: [virtualmachines, virtualmachineinstances, virtualmachineinstancemigrations, kubevirts], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: virtualmachines.kubevirt.io
spec:
  resource: {group: kubevirt.io, kind: VirtualMachine}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: virtualmachineinstances.kubevirt.io
spec:
  resource: {group: kubevirt.io, kind: VirtualMachineInstance}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: virtualmachineinstancemigrations.kubevirt.io
spec:
  resource: {group: kubevirt.io, kind: VirtualMachineInstanceMigration}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: kubevirts.kubevirt.io
spec:
  resource: {group: kubevirt.io, kind: KubeVirt}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: cdis.cdi.kubevirt.io
spec:
  resource: {group: cdi.kubevirt.io, kind: CDI}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: datavolumes.cdi.kubevirt.io
spec:
  resource: {group: cdi.kubevirt.io, kind: DataVolume}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: datasources.cdi.kubevirt.io
spec:
  resource: {group: cdi.kubevirt.io, kind: DataSource}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: dataimportcrons.cdi.kubevirt.io
spec:
  resource: {group: cdi.kubevirt.io, kind: DataImportCron}
  state: {type: auto}
