# Generated from the catalog by `make generate`. DO NOT EDIT.
# MongoDB.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-mongodb
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [mongodb.com], resources: [mongodb, mongodbmulticluster, mongodbsearch, mongodbusers, opsmanagers], verbs: [get, list, watch]}
- {apiGroups: [mongodbcommunity.mongodb.com], resources: [mongodbcommunity], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: mongodbcommunity.mongodbcommunity.mongodb.com
spec:
  resource: {group: mongodbcommunity.mongodb.com, kind: MongoDBCommunity}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: mongodb.mongodb.com
spec:
  resource: {group: mongodb.com, kind: MongoDB}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: mongodbmulticluster.mongodb.com
spec:
  resource: {group: mongodb.com, kind: MongoDBMultiCluster}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: mongodbsearch.mongodb.com
spec:
  resource: {group: mongodb.com, kind: MongoDBSearch}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: mongodbusers.mongodb.com
spec:
  resource: {group: mongodb.com, kind: MongoDBUser}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: opsmanagers.mongodb.com
spec:
  resource: {group: mongodb.com, kind: MongoDBOpsManager}
  state: {type: auto}
