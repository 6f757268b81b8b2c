# Generated from the catalog by `make generate`. DO NOT EDIT.
# Operator Lifecycle Manager.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-olm
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [olm.operatorframework.io], resources: [clusterextensions, clustercatalogs], verbs: [get, list, watch]}
- {apiGroups: [operators.coreos.com], resources: [clusterserviceversions, subscriptions, installplans, catalogsources, operatorgroups], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clusterserviceversions.operators.coreos.com
spec:
  resource: {group: operators.coreos.com, kind: ClusterServiceVersion}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: subscriptions.operators.coreos.com
spec:
  resource: {group: operators.coreos.com, kind: Subscription}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: installplans.operators.coreos.com
spec:
  resource: {group: operators.coreos.com, kind: InstallPlan}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: catalogsources.operators.coreos.com
spec:
  resource: {group: operators.coreos.com, kind: CatalogSource}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: operatorgroups.operators.coreos.com
spec:
  resource: {group: operators.coreos.com, kind: OperatorGroup}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clusterextensions.olm.operatorframework.io
spec:
  resource: {group: olm.operatorframework.io, kind: ClusterExtension}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clustercatalogs.olm.operatorframework.io
spec:
  resource: {group: olm.operatorframework.io, kind: ClusterCatalog}
  state: {type: auto}
