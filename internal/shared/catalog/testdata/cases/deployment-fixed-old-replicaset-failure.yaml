# want: working
# why: The fixed template's ReplicaSet has created all its pods; the ReplicaFailure belongs to the old ReplicaSet and stays until they are available.
apiVersion: apps/v1
kind: Deployment
metadata: {name: lantern, namespace: shop, generation: 2}
spec:
  replicas: 1
  selector: {matchLabels: {app: lantern}}
  template: {metadata: {labels: {app: lantern}}, spec: {serviceAccountName: default, containers: [{name: main, image: registry.example/lantern:2}]}}
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  unavailableReplicas: 2
  conditions:
  - {type: Available, status: "False", reason: MinimumReplicasUnavailable}
  - {type: ReplicaFailure, status: "True", reason: FailedCreate, message: pods of lantern-old need a service account that is missing}
  - {type: Progressing, status: "True", reason: ReplicaSetUpdated, message: lantern-new is under way}
