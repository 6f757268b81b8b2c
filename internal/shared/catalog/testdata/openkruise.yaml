- name: a CloneSet rolls out up to its partition
  apiVersion: apps.kruise.io/v1alpha1
  kind: CloneSet
  healthy: true
  steps:
  - {note: created, spec: {replicas: 3, updateStrategy: {partition: 2}}, want: NeverSynced}
  - note: nothing is updated yet
    status: {observedGeneration: 1, replicas: 3, availableReplicas: 3, expectedUpdatedReplicas: 1, updatedReadyReplicas: 0}
    want: Progressing
  - note: the canary is ready
    status: {observedGeneration: 1, replicas: 3, availableReplicas: 3, expectedUpdatedReplicas: 1, updatedReadyReplicas: 1}
    want: Synced
  - {note: every pod is held back, generation: 2, spec: {replicas: 3, updateStrategy: {partition: 100%}}, want: GenerationBehind}
  - {note: observed, status: {observedGeneration: 2, replicas: 3, availableReplicas: 3, updatedReadyReplicas: 0}, want: Synced}
- name: a CloneSet fails and is paused
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  steps:
  - {note: refused, spec: {replicas: 3}, status: {observedGeneration: 1, conditions: [{type: FailedScale, status: "True"}]}, want: Error}
  - {note: paused, generation: 2, spec: {replicas: 3, updateStrategy: {rollingUpdate: {paused: true}}}, want: Suspended}
- name: a StatefulSet fails and tries a canary
  apiVersion: apps.kruise.io/v1beta1
  kind: StatefulSet
  steps:
  - note: refused
    spec: {replicas: 2}
    status: {observedGeneration: 1, conditions: [{type: FailedCreatePod, status: "True"}]}
    want: Error
  - note: a canary is asked for
    generation: 2
    spec: {replicas: 2, updateStrategy: {rollingUpdate: {partition: 1}}}
    status: {observedGeneration: 2, replicas: 2, availableReplicas: 2, currentRevision: a, updateRevision: b}
    want: Progressing
  - note: it runs
    status: {observedGeneration: 2, replicas: 2, availableReplicas: 2, updatedReplicas: 1, currentRevision: a, updateRevision: b}
    want: Synced
- name: a DaemonSet rolls out up to its partition
  apiVersion: apps.kruise.io/v1beta1
  kind: DaemonSet
  healthy: true
  steps:
  - note: held back by a percentage
    spec: {updateStrategy: {rollingUpdate: {partition: 50%}}}
    status: {observedGeneration: 1, desiredNumberScheduled: 2, numberAvailable: 2, updatedNumberScheduled: 1}
    want: Progressing
  - note: held back by a count
    generation: 2
    spec: {updateStrategy: {rollingUpdate: {partition: 1}}}
    status: {observedGeneration: 2, desiredNumberScheduled: 2, numberAvailable: 2, updatedNumberScheduled: 1}
    want: Synced
- name: a UnitedDeployment recovers
  apiVersion: apps.kruise.io/v1alpha1
  kind: UnitedDeployment
  steps:
  - {note: failed, spec: {replicas: 2}, status: {observedGeneration: 1, conditions: [{type: SubsetFailure, status: "True"}]}, want: Error}
  - {note: starting, status: {observedGeneration: 1, replicas: 2, updatedReadyReplicas: 1}, want: Progressing}
  - {note: ready, status: {observedGeneration: 1, replicas: 2, updatedReadyReplicas: 2}, want: Synced}
- name: sidecars are updated
  apiVersion: apps.kruise.io/v1alpha1
  kind: SidecarSet
  healthy: true
  steps:
  - {note: updating, status: {observedGeneration: 1, matchedPods: 2, updatedReadyPods: 1}, want: Progressing, detail: 1 of 2 pods}
  - {note: done, status: {observedGeneration: 1, matchedPods: 2, updatedReadyPods: 2}, want: Synced}
- name: a distribution meets a conflict
  apiVersion: apps.kruise.io/v1alpha1
  kind: ResourceDistribution
  steps:
  - {note: conflict, status: {observedGeneration: 1, desired: 2, succeeded: 1, failed: 1}, want: Error, detail: 1 failed}
  - {note: done, status: {observedGeneration: 1, desired: 2, succeeded: 2}, want: Synced}
- name: a BroadcastJob completes
  apiVersion: apps.kruise.io/v1alpha1
  kind: BroadcastJob
  healthy: true
  steps:
  - {note: running, status: {phase: running, desired: 2, succeeded: 1}, want: Progressing}
  - {note: completed, status: {phase: completed, desired: 2, succeeded: 2}, want: PhaseOnly}
- name: an endless BroadcastJob fails on a new node
  apiVersion: apps.kruise.io/v1alpha1
  kind: BroadcastJob
  steps:
  - {note: done so far, spec: {completionPolicy: {type: Never}}, status: {phase: running, desired: 2, succeeded: 2}, want: PhaseOnly}
  - {note: a node joins, status: {phase: running, desired: 3, succeeded: 2}, want: Progressing}
  - {note: failed, status: {phase: failed, desired: 3, succeeded: 2, failed: 1}, want: Error, stalled: true}
- name: images are pulled
  apiVersion: apps.kruise.io/v1alpha1
  kind: ImagePullJob
  also: [ImageListPullJob]
  healthy: true
  steps:
  - {note: pulling, status: {startTime: &time "2026-01-05T10:00:00Z", desired: 2, succeeded: 1}, want: Progressing}
  - {note: done, status: {startTime: *time, completionTime: *time, desired: 2, succeeded: 2}, want: PhaseOnly}
- name: an image cannot be pulled
  apiVersion: apps.kruise.io/v1alpha1
  kind: ImagePullJob
  steps:
  - {note: failed, status: {startTime: *time, completionTime: *time, desired: 2, succeeded: 1, failed: 1}, want: Error}
- name: an EphemeralJob succeeds
  apiVersion: apps.kruise.io/v1alpha1
  kind: EphemeralJob
  healthy: true
  steps:
  - {note: running, status: {phase: Running}, want: Progressing}
  - {note: succeeded, status: {phase: Succeeded}, want: PhaseOnly}
- name: a container is recreated
  apiVersion: apps.kruise.io/v1alpha1
  kind: ContainerRecreateRequest
  healthy: true
  steps:
  - {note: recreating, status: {phase: Recreating}, want: Progressing}
  - {note: done, status: {phase: Completed, containerRecreateStates: [{name: main, phase: Succeeded}]}, want: PhaseOnly}
- name: a container cannot be recreated
  apiVersion: apps.kruise.io/v1alpha1
  kind: ContainerRecreateRequest
  steps:
  - {note: failed, status: {phase: Completed, containerRecreateStates: [{name: main, phase: Failed}]}, want: Error, detail: "main: Failed"}
- name: a change is observed
  apiVersion: apps.kruise.io/v1alpha1
  kind: WorkloadSpread
  also: [PodProbeMarker, PersistentPodState]
  healthy: true
  steps: &observed
  - {note: changed, generation: 2, status: {observedGeneration: 1}, want: GenerationBehind}
  - {note: observed, status: {observedGeneration: 2}, want: Synced}
- {name: a change is observed, apiVersion: policy.kruise.io/v1alpha1, kind: PodUnavailableBudget, healthy: true, steps: *observed}
