# Generated from the catalog by `make generate`. DO NOT EDIT.
# MariaDB operator.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-mariadb-operator
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [k8s.mariadb.com], resources: [mariadbs, maxscales, databases, users, grants, connections, externalmariadbs, backups, restores, sqljobs, physicalbackups], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: mariadbs.k8s.mariadb.com
spec:
  resource: {group: k8s.mariadb.com, kind: MariaDB}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: maxscales.k8s.mariadb.com
spec:
  resource: {group: k8s.mariadb.com, kind: MaxScale}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: databases.k8s.mariadb.com
spec:
  resource: {group: k8s.mariadb.com, kind: Database}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: users.k8s.mariadb.com
spec:
  resource: {group: k8s.mariadb.com, kind: User}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: grants.k8s.mariadb.com
spec:
  resource: {group: k8s.mariadb.com, kind: Grant}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: connections.k8s.mariadb.com
spec:
  resource: {group: k8s.mariadb.com, kind: Connection}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: externalmariadbs.k8s.mariadb.com
spec:
  resource: {group: k8s.mariadb.com, kind: ExternalMariaDB}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: backups.k8s.mariadb.com
spec:
  resource: {group: k8s.mariadb.com, kind: Backup}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: restores.k8s.mariadb.com
spec:
  resource: {group: k8s.mariadb.com, kind: Restore}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: sqljobs.k8s.mariadb.com
spec:
  resource: {group: k8s.mariadb.com, kind: SqlJob}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: physicalbackups.k8s.mariadb.com
spec:
  resource: {group: k8s.mariadb.com, kind: PhysicalBackup}
  state: {type: auto}
