# Generated from the catalog by `make generate`. DO NOT EDIT.
syncConfigs:
- {id: persistentvolumeclaims.core, resource: {kind: PersistentVolumeClaim}, state: {type: auto}}
- {id: pods.core, resource: {kind: Pod}, state: {type: auto}}
- {id: replicationcontrollers.core, resource: {kind: ReplicationController}, state: {type: auto}}
- {id: services.core, resource: {kind: Service}, state: {type: auto}}
- {id: daemonsets.apps, resource: {group: apps, kind: DaemonSet}, state: {type: auto}}
- {id: deployments.apps, resource: {group: apps, kind: Deployment}, state: {type: auto}}
- {id: replicasets.apps, resource: {group: apps, kind: ReplicaSet}, state: {type: auto}}
- {id: statefulsets.apps, resource: {group: apps, kind: StatefulSet}, state: {type: auto}}
- {id: horizontalpodautoscalers.autoscaling, resource: {group: autoscaling, kind: HorizontalPodAutoscaler}, state: {type: auto}}
- {id: cronjobs.batch, resource: {group: batch, kind: CronJob}, state: {type: auto}}
- {id: jobs.batch, resource: {group: batch, kind: Job}, state: {type: auto}}
- {id: poddisruptionbudgets.policy, resource: {group: policy, kind: PodDisruptionBudget}, state: {type: auto}}
