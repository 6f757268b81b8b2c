# Generated from the catalog by `make generate`. DO NOT EDIT.
# RabbitMQ.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-rabbitmq
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [rabbitmq.com], resources: [rabbitmqclusters, bindings, exchanges, federations, operatorpolicies, permissions, policies, queues, schemareplications, shovels, superstreams, topicpermissions, users, vhosts], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: rabbitmqclusters.rabbitmq.com
spec:
  resource: {group: rabbitmq.com, kind: RabbitmqCluster}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: bindings.rabbitmq.com
spec:
  resource: {group: rabbitmq.com, kind: Binding}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: exchanges.rabbitmq.com
spec:
  resource: {group: rabbitmq.com, kind: Exchange}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: federations.rabbitmq.com
spec:
  resource: {group: rabbitmq.com, kind: Federation}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: operatorpolicies.rabbitmq.com
spec:
  resource: {group: rabbitmq.com, kind: OperatorPolicy}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: permissions.rabbitmq.com
spec:
  resource: {group: rabbitmq.com, kind: Permission}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: policies.rabbitmq.com
spec:
  resource: {group: rabbitmq.com, kind: Policy}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: queues.rabbitmq.com
spec:
  resource: {group: rabbitmq.com, kind: Queue}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: schemareplications.rabbitmq.com
spec:
  resource: {group: rabbitmq.com, kind: SchemaReplication}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: shovels.rabbitmq.com
spec:
  resource: {group: rabbitmq.com, kind: Shovel}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: superstreams.rabbitmq.com
spec:
  resource: {group: rabbitmq.com, kind: SuperStream}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: topicpermissions.rabbitmq.com
spec:
  resource: {group: rabbitmq.com, kind: TopicPermission}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: users.rabbitmq.com
spec:
  resource: {group: rabbitmq.com, kind: User}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: vhosts.rabbitmq.com
spec:
  resource: {group: rabbitmq.com, kind: Vhost}
  state: {type: auto}
