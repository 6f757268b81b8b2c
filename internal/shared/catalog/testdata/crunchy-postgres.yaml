- name: a cluster starts, rolls, gains a proxy and is shut down
  apiVersion: postgres-operator.crunchydata.com/v1beta1
  kind: PostgresCluster
  steps:
  - note: no pods yet
    spec: {instances: [{name: "", replicas: 2}]}
    status: {observedGeneration: 1, instances: [{name: "00"}]}
    want: Progressing
  - note: one of two pods exists
    status: {observedGeneration: 1, instances: [{name: "00", replicas: 1, readyReplicas: 1, updatedReplicas: 1}]}
    want: Progressing
  - note: ready
    status: {observedGeneration: 1, instances: &up [{name: "00", replicas: 2, readyReplicas: 2, updatedReplicas: 2}]}
    want: Synced
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: rolling
    status: {observedGeneration: 2, instances: [{name: "00", replicas: 2, readyReplicas: 2}]}
    want: Progressing
    detail: 0 are updated
  - note: the proxy starts
    generation: 3
    spec: {instances: [{name: "", replicas: 2}], proxy: {pgBouncer: {replicas: 1}}}
    status: {observedGeneration: 3, instances: *up, conditions: [{type: ProxyAvailable, status: "False", observedGeneration: 3}]}
    want: Progressing
  - note: the proxy is available
    status: {observedGeneration: 3, instances: *up, conditions: [{type: ProxyAvailable, status: "True", observedGeneration: 3}]}
    want: Synced
  - note: a volume cannot grow
    generation: 4
    status:
      observedGeneration: 4
      instances: *up
      conditions: [{type: PersistentVolumeResizeError, status: "True", observedGeneration: 4}]
    want: Error
  - {note: shut down, generation: 5, spec: {shutdown: true}, want: Suspended}
- name: backups are removed from the spec without the annotation that allows it
  apiVersion: postgres-operator.crunchydata.com/v1beta1
  kind: PostgresCluster
  steps:
  - note: the operator has stopped
    generation: 2
    status:
      observedGeneration: 1
      instances: *up
      conditions: [{type: Progressing, status: "False", reason: Paused, message: fill in spec.backups, observedGeneration: 2}]
    want: Suspended
    detail: spec.backups
- name: an upgrade waits for the shutdown and succeeds
  apiVersion: postgres-operator.crunchydata.com/v1beta1
  kind: PGUpgrade
  healthy: true
  steps:
  - note: the cluster still runs
    status: {conditions: [{type: Progressing, status: "False", reason: PGClusterNotShutdown, observedGeneration: 1}]}
    want: Progressing
    detail: PGClusterNotShutdown
  - note: done
    status:
      conditions:
      - {type: Progressing, status: "False", reason: PGUpgradeCompleted, observedGeneration: 1}
      - {type: Succeeded, status: "True", reason: PGUpgradeSucceeded, observedGeneration: 1}
    want: Synced
- name: an upgrade is invalid, and fails once corrected
  apiVersion: postgres-operator.crunchydata.com/v1beta1
  kind: PGUpgrade
  steps:
  - note: invalid
    status: {conditions: [{type: Progressing, status: "False", reason: PGUpgradeInvalid, observedGeneration: 1}]}
    want: Error
  - note: the Job fails
    generation: 2
    status: {conditions: [{type: Succeeded, status: "False", reason: PGUpgradeFailed, observedGeneration: 2}]}
    want: Error
    stalled: true
- name: a pgAdmin is changed
  apiVersion: postgres-operator.crunchydata.com/v1beta1
  kind: PGAdmin
  steps:
  - {note: created, want: NeverSynced}
  - {note: reconciled, status: {observedGeneration: 1}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
