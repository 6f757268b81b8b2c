# Generated from the catalog by `make generate`. DO NOT EDIT.
# Strimzi.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-strimzi
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [core.strimzi.io], resources: [strimzipodsets], verbs: [get, list, watch]}
- {apiGroups: [kafka.strimzi.io], resources: [kafkas, kafkaconnects, kafkabridges, kafkamirrormaker2s, kafkausers, kafkatopics, kafkaconnectors, kafkarebalances, kafkanodepools], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: kafkas.kafka.strimzi.io
spec:
  resource: {group: kafka.strimzi.io, kind: Kafka}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: kafkaconnects.kafka.strimzi.io
spec:
  resource: {group: kafka.strimzi.io, kind: KafkaConnect}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: kafkabridges.kafka.strimzi.io
spec:
  resource: {group: kafka.strimzi.io, kind: KafkaBridge}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: kafkamirrormaker2s.kafka.strimzi.io
spec:
  resource: {group: kafka.strimzi.io, kind: KafkaMirrorMaker2}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: kafkausers.kafka.strimzi.io
spec:
  resource: {group: kafka.strimzi.io, kind: KafkaUser}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: kafkatopics.kafka.strimzi.io
spec:
  resource: {group: kafka.strimzi.io, kind: KafkaTopic}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: kafkaconnectors.kafka.strimzi.io
spec:
  resource: {group: kafka.strimzi.io, kind: KafkaConnector}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: kafkarebalances.kafka.strimzi.io
spec:
  resource: {group: kafka.strimzi.io, kind: KafkaRebalance}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: kafkanodepools.kafka.strimzi.io
spec:
  resource: {group: kafka.strimzi.io, kind: KafkaNodePool}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: strimzipodsets.core.strimzi.io
spec:
  resource: {group: core.strimzi.io, kind: StrimziPodSet}
  state: {type: auto}
