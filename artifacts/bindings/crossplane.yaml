# Generated from the catalog by `make generate`. DO NOT EDIT.
# Crossplane.
# `kubectl syncstate bind --all` also covers the project's other kinds that a cluster serves.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-crossplane
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [apiextensions.crossplane.io], resources: [compositeresourcedefinitions, managedresourcedefinitions, managedresourceactivationpolicies, usages], verbs: [get, list, watch]}
- {apiGroups: [kubernetes.crossplane.io], resources: [objects], verbs: [get, list, watch]}
- {apiGroups: [kubernetes.m.crossplane.io], resources: [objects], verbs: [get, list, watch]}
- {apiGroups: [ops.crossplane.io], resources: [operations, cronoperations, watchoperations], verbs: [get, list, watch]}
- {apiGroups: [pkg.crossplane.io], resources: [providers, functions, configurations, providerrevisions, functionrevisions, configurationrevisions, locks], verbs: [get, list, watch]}
- {apiGroups: [protection.crossplane.io], resources: [usages, clusterusages], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: objects.kubernetes.crossplane.io
spec:
  resource: {group: kubernetes.crossplane.io, kind: Object}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: objects.kubernetes.m.crossplane.io
spec:
  resource: {group: kubernetes.m.crossplane.io, kind: Object}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: providers.pkg.crossplane.io
spec:
  resource: {group: pkg.crossplane.io, kind: Provider}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: functions.pkg.crossplane.io
spec:
  resource: {group: pkg.crossplane.io, kind: Function}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: configurations.pkg.crossplane.io
spec:
  resource: {group: pkg.crossplane.io, kind: Configuration}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: providerrevisions.pkg.crossplane.io
spec:
  resource: {group: pkg.crossplane.io, kind: ProviderRevision}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: functionrevisions.pkg.crossplane.io
spec:
  resource: {group: pkg.crossplane.io, kind: FunctionRevision}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: configurationrevisions.pkg.crossplane.io
spec:
  resource: {group: pkg.crossplane.io, kind: ConfigurationRevision}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: locks.pkg.crossplane.io
spec:
  resource: {group: pkg.crossplane.io, kind: Lock}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: compositeresourcedefinitions.apiextensions.crossplane.io
spec:
  resource: {group: apiextensions.crossplane.io, kind: CompositeResourceDefinition}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: managedresourcedefinitions.apiextensions.crossplane.io
spec:
  resource: {group: apiextensions.crossplane.io, kind: ManagedResourceDefinition}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: managedresourceactivationpolicies.apiextensions.crossplane.io
spec:
  resource: {group: apiextensions.crossplane.io, kind: ManagedResourceActivationPolicy}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: usages.apiextensions.crossplane.io
spec:
  resource: {group: apiextensions.crossplane.io, kind: Usage}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: usages.protection.crossplane.io
spec:
  resource: {group: protection.crossplane.io, kind: Usage}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clusterusages.protection.crossplane.io
spec:
  resource: {group: protection.crossplane.io, kind: ClusterUsage}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: operations.ops.crossplane.io
spec:
  resource: {group: ops.crossplane.io, kind: Operation}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: cronoperations.ops.crossplane.io
spec:
  resource: {group: ops.crossplane.io, kind: CronOperation}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: watchoperations.ops.crossplane.io
spec:
  resource: {group: ops.crossplane.io, kind: WatchOperation}
  state: {type: auto}
