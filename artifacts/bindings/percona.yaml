# Generated from the catalog by `make generate`. DO NOT EDIT.
# Percona.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-percona
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [pgv2.percona.com], resources: [perconapgclusters, perconapgbackups, perconapgrestores], verbs: [get, list, watch]}
- {apiGroups: [psmdb.percona.com], resources: [perconaservermongodbs, perconaservermongodbbackups, perconaservermongodbrestores, perconaservermongodbclustersyncs], verbs: [get, list, watch]}
- {apiGroups: [pxc.percona.com], resources: [perconaxtradbclusters, perconaxtradbclusterbackups, perconaxtradbclusterrestores], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: perconaxtradbclusters.pxc.percona.com
spec:
  resource: {group: pxc.percona.com, kind: PerconaXtraDBCluster}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: perconaservermongodbs.psmdb.percona.com
spec:
  resource: {group: psmdb.percona.com, kind: PerconaServerMongoDB}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: perconapgclusters.pgv2.percona.com
spec:
  resource: {group: pgv2.percona.com, kind: PerconaPGCluster}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: perconaxtradbclusterbackups.pxc.percona.com
spec:
  resource: {group: pxc.percona.com, kind: PerconaXtraDBClusterBackup}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: perconaxtradbclusterrestores.pxc.percona.com
spec:
  resource: {group: pxc.percona.com, kind: PerconaXtraDBClusterRestore}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: perconapgbackups.pgv2.percona.com
spec:
  resource: {group: pgv2.percona.com, kind: PerconaPGBackup}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: perconapgrestores.pgv2.percona.com
spec:
  resource: {group: pgv2.percona.com, kind: PerconaPGRestore}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: perconaservermongodbbackups.psmdb.percona.com
spec:
  resource: {group: psmdb.percona.com, kind: PerconaServerMongoDBBackup}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: perconaservermongodbrestores.psmdb.percona.com
spec:
  resource: {group: psmdb.percona.com, kind: PerconaServerMongoDBRestore}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: perconaservermongodbclustersyncs.psmdb.percona.com
spec:
  resource: {group: psmdb.percona.com, kind: PerconaServerMongoDBClusterSync}
  state: {type: auto}
