# Generated from the catalog by `make generate`. DO NOT EDIT.
# Gardener.
# `kubectl syncstate bind --all` also covers the project's other kinds that a cluster serves.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-gardener
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [core.gardener.cloud], resources: [shoots, seeds, backupbuckets, backupentries, projects], verbs: [get, list, watch]}
- {apiGroups: [extensions.gardener.cloud], resources: [backupbuckets, backupentries, bastions, containerruntimes, controlplanes, dnsrecords, extensions, infrastructures, networks, operatingsystemconfigs, workers], verbs: [get, list, watch]}
- {apiGroups: [operator.gardener.cloud], resources: [gardens, extensions], verbs: [get, list, watch]}
- {apiGroups: [resources.gardener.cloud], resources: [managedresources], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: shoots.core.gardener.cloud
spec:
  resource: {group: core.gardener.cloud, kind: Shoot}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: seeds.core.gardener.cloud
spec:
  resource: {group: core.gardener.cloud, kind: Seed}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: backupbuckets.core.gardener.cloud
spec:
  resource: {group: core.gardener.cloud, kind: BackupBucket}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: backupentries.core.gardener.cloud
spec:
  resource: {group: core.gardener.cloud, kind: BackupEntry}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: gardens.operator.gardener.cloud
spec:
  resource: {group: operator.gardener.cloud, kind: Garden}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: extensions.operator.gardener.cloud
spec:
  resource: {group: operator.gardener.cloud, kind: Extension}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: projects.core.gardener.cloud
spec:
  resource: {group: core.gardener.cloud, kind: Project}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: managedresources.resources.gardener.cloud
spec:
  resource: {group: resources.gardener.cloud, kind: ManagedResource}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: backupbuckets.extensions.gardener.cloud
spec:
  resource: {group: extensions.gardener.cloud, kind: BackupBucket}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: backupentries.extensions.gardener.cloud
spec:
  resource: {group: extensions.gardener.cloud, kind: BackupEntry}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: bastions.extensions.gardener.cloud
spec:
  resource: {group: extensions.gardener.cloud, kind: Bastion}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: containerruntimes.extensions.gardener.cloud
spec:
  resource: {group: extensions.gardener.cloud, kind: ContainerRuntime}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: controlplanes.extensions.gardener.cloud
spec:
  resource: {group: extensions.gardener.cloud, kind: ControlPlane}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: dnsrecords.extensions.gardener.cloud
spec:
  resource: {group: extensions.gardener.cloud, kind: DNSRecord}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: extensions.extensions.gardener.cloud
spec:
  resource: {group: extensions.gardener.cloud, kind: Extension}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: infrastructures.extensions.gardener.cloud
spec:
  resource: {group: extensions.gardener.cloud, kind: Infrastructure}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: networks.extensions.gardener.cloud
spec:
  resource: {group: extensions.gardener.cloud, kind: Network}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: operatingsystemconfigs.extensions.gardener.cloud
spec:
  resource: {group: extensions.gardener.cloud, kind: OperatingSystemConfig}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: workers.extensions.gardener.cloud
spec:
  resource: {group: extensions.gardener.cloud, kind: Worker}
  state: {type: auto}
