- name: a Deployment rolls out a new template
  apiVersion: apps/v1
  kind: Deployment
  healthy: true
  steps:
  - {note: created, spec: {replicas: 2}, status: {}, want: NeverSynced}
  - {note: observed, status: {observedGeneration: 1, unavailableReplicas: 2}, want: Progressing, detail: 0 of 2 replicas updated}
  - note: available
    status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, availableReplicas: 2}
    want: Synced
    detail: 2 of 2 replicas available
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: the first new pod starts beside the old ones
    status: {observedGeneration: 2, replicas: 3, updatedReplicas: 1, availableReplicas: 2}
    want: Progressing
    detail: 1 of 2 replicas updated, 0 of them available; 2 old
  - note: the last old pod is still there
    status: {observedGeneration: 2, replicas: 3, updatedReplicas: 2, availableReplicas: 3}
    want: Progressing
    detail: 2 of 2 replicas updated, 2 of them available; 1 old
  - {note: done, status: {observedGeneration: 2, replicas: 2, updatedReplicas: 2, availableReplicas: 2}, want: Synced}
  - {note: scaled to zero, generation: 3, spec: {replicas: 0}, status: {observedGeneration: 3}, want: Synced}
- name: a Deployment cannot create pods and is fixed
  apiVersion: apps/v1
  kind: Deployment
  steps:
  - note: no ServiceAccount
    spec: {replicas: 3}
    status:
      observedGeneration: 1
      conditions: &cannotCreate [{type: ReplicaFailure, status: "True", reason: FailedCreate, message: pods are forbidden}]
    want: Error
    detail: pods are forbidden
  - {note: fixed, generation: 2, want: GenerationBehind}
  - note: the first new pod starts, and the old ReplicaSet still fails
    status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, conditions: *cannotCreate}
    want: Progressing
  - note: the last new pod starts
    status: {observedGeneration: 2, replicas: 3, updatedReplicas: 3, availableReplicas: 2, conditions: *cannotCreate}
    want: Progressing
  - {note: done, status: {observedGeneration: 2, replicas: 3, updatedReplicas: 3, availableReplicas: 3}, want: Synced}
  - note: scaled beyond its quota
    generation: 3
    spec: {replicas: 5}
    status: {observedGeneration: 3, replicas: 4, updatedReplicas: 4, availableReplicas: 4, conditions: *cannotCreate}
    want: Error
  - note: the next ReplicaSet is refused
    generation: 4
    status: {observedGeneration: 3, conditions: [{type: Progressing, status: "False", reason: ReplicaSetCreateError}]}
    want: Error
- name: a Deployment misses its deadline, is paused and is deleted
  apiVersion: apps/v1
  kind: Deployment
  steps:
  - note: timed out
    spec: {replicas: 1}
    status:
      observedGeneration: 1
      replicas: 1
      updatedReplicas: 1
      conditions: &timedOut [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded, message: it has timed out}]
    want: Error
    detail: timed out
    evidence: {proof: Generation, retry: {maxSeconds: 300}}
  - {note: fixed, generation: 2, want: GenerationBehind}
  - note: paused halfway
    generation: 3
    spec: {replicas: 1, paused: true}
    status: {observedGeneration: 3, replicas: 2, updatedReplicas: 1, availableReplicas: 1}
    want: Suspended
  - {note: paused at rest, status: {observedGeneration: 3, replicas: 1, updatedReplicas: 1, availableReplicas: 1}, want: Synced}
  - note: deleted in the foreground after a timeout
    generation: 4
    metadata: {deletionTimestamp: "2026-01-05T10:00:00Z", finalizers: [foregroundDeletion]}
    status: {observedGeneration: 4, conditions: *timedOut}
    want: Deleting
- name: a StatefulSet tries a canary, reverts it and rolls out
  apiVersion: apps/v1
  kind: StatefulSet
  healthy: true
  steps:
  - {note: created, spec: {replicas: 3}, status: {replicas: 0, availableReplicas: 0}, want: NeverSynced}
  - {note: first pod, status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, availableReplicas: 0}, want: Progressing}
  - note: a canary is asked for
    generation: 2
    spec: {replicas: 3, updateStrategy: {rollingUpdate: {partition: 2}}}
    status: {observedGeneration: 2, replicas: 3, availableReplicas: 3, currentRevision: a, updateRevision: b}
    want: Progressing
    detail: 0 of 3 replicas updated, 0 of them available; 3 old
  - note: the canary runs
    status: {observedGeneration: 2, replicas: 3, availableReplicas: 3, updatedReplicas: 1, currentRevision: a, updateRevision: b}
    want: Synced
  - note: reverted
    generation: 3
    status: {observedGeneration: 3, replicas: 3, availableReplicas: 3, updatedReplicas: 2, currentRevision: a, updateRevision: a}
    want: Progressing
  - note: the canary is replaced
    status: {observedGeneration: 3, replicas: 3, availableReplicas: 3, updatedReplicas: 3, currentRevision: a, updateRevision: a}
    want: Synced
- name: a DaemonSet rolls out
  apiVersion: apps/v1
  kind: DaemonSet
  healthy: true
  steps:
  - {note: created, status: {currentNumberScheduled: 0, desiredNumberScheduled: 0, numberReady: 0}, want: NeverSynced}
  - {note: no node matches, status: {observedGeneration: 1, currentNumberScheduled: 0, desiredNumberScheduled: 0}, want: Synced}
  - note: one of two is replaced
    generation: 2
    status: {observedGeneration: 2, desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 1, numberAvailable: 1}
    want: Progressing
    detail: 1 of 2 pods updated, 0 of them available; 1 old
  - note: done
    status: {observedGeneration: 2, desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 2, numberAvailable: 2}
    want: Synced
- name: a ReplicaSet fails and recovers
  apiVersion: apps/v1
  kind: ReplicaSet
  steps: &replicaSteps
  - {note: created, spec: {replicas: 2}, status: {replicas: 0}, want: NeverSynced}
  - {note: refused, status: {observedGeneration: 1, replicas: 0, conditions: *cannotCreate}, want: Error}
  - {note: starting, status: {observedGeneration: 1, replicas: 2, availableReplicas: 1}, want: Progressing, detail: 1 of 2 replicas}
  - {note: available, status: {observedGeneration: 1, replicas: 2, availableReplicas: 2}, want: Synced}
  - {note: retired, generation: 2, spec: {replicas: 0}, status: {observedGeneration: 2, replicas: 0}, want: Synced}
- {name: a ReplicationController fails and recovers, apiVersion: v1, kind: ReplicationController, steps: *replicaSteps}
- name: a Job is resumed and completes
  apiVersion: batch/v1
  kind: Job
  healthy: true
  steps:
  - {note: created suspended, spec: {suspend: true}, status: {}, want: Suspended}
  - {note: resumed, generation: 2, spec: {}, want: NeverSynced}
  - note: retrying
    status: {startTime: &time "2026-01-05T10:00:00Z", active: 1, failed: 1}
    want: Progressing
    detail: "1 active, 0 succeeded, 1 failed"
  - {note: stopping, status: {startTime: *time, succeeded: 1, conditions: [{type: SuccessCriteriaMet, status: "True"}]}, want: Progressing}
  - {note: complete, status: {startTime: *time, succeeded: 1, conditions: [{type: Complete, status: "True"}]}, want: PhaseOnly}
- name: a Job fails
  apiVersion: batch/v1
  kind: Job
  steps:
  - note: stopping its pods
    status: {startTime: *time, conditions: [{type: FailureTarget, status: "True", reason: BackoffLimitExceeded}]}
    want: Error
    stalled: true
    detail: BackoffLimitExceeded
  - {note: failed, status: {conditions: [{type: Failed, status: "True", reason: DeadlineExceeded}]}, want: Error, stalled: true}
  - {note: suspended afterwards, generation: 2, spec: {suspend: true}, want: Error, stalled: true}
- name: a Pod starts and gets a new image
  apiVersion: v1
  kind: Pod
  healthy: true
  steps:
  - {note: created, spec: {containers: [{name: main, image: web}]}, status: {phase: Pending}, want: Progressing}
  - note: no room yet
    status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, message: no node has room}]}
    want: Progressing
    detail: no node has room
  - note: creating
    status:
      observedGeneration: 1
      phase: Pending
      conditions: &unready [{type: Ready, status: "False", reason: ContainersNotReady}]
      containerStatuses: [{name: main, image: web, state: {waiting: {reason: ContainerCreating}}}]
    want: Progressing
  - note: ready after a change of its tolerations
    generation: 2
    status:
      observedGeneration: 2
      phase: Running
      conditions: [{type: Ready, status: "True", observedGeneration: 2}]
      containerStatuses: &firstImage [{name: main, image: "docker.io/library/web:latest", ready: true, state: {running: {}}}]
    want: Synced
  - {note: changed, generation: 3, spec: {containers: [{name: main, image: "example.com:5000/web:2"}]}, want: GenerationBehind}
  - note: observed before the container stops
    status:
      observedGeneration: 3
      phase: Running
      conditions: &ready [{type: Ready, status: "True", observedGeneration: 3}]
      containerStatuses: *firstImage
    want: Progressing
    detail: previous image
  - note: replaced
    status:
      observedGeneration: 3
      phase: Running
      conditions: *ready
      containerStatuses:
      - {name: main, image: "example.com:5000/web:2", ready: true, state: {running: {}}, lastState: {terminated: {exitCode: 143}}}
    want: Synced
- name: a Pod is pinned to a digest
  apiVersion: v1
  kind: Pod
  healthy: true
  steps:
  - note: the old digest runs
    generation: 3
    spec: {containers: [{name: main, image: "web:2@sha256:bb"}]}
    status:
      observedGeneration: 3
      phase: Running
      conditions: *ready
      containerStatuses: [{name: main, image: "sha256:11", imageID: "docker.io/library/web@sha256:aa", ready: true, state: {running: {}}}]
    want: Progressing
  - note: replaced
    status:
      observedGeneration: 3
      phase: Running
      conditions: *ready
      containerStatuses: [{name: main, image: "sha256:22", imageID: "docker.io/library/web@sha256:bb", ready: true, state: {running: {}}}]
    want: Synced
- name: a Pod fails in several ways
  apiVersion: v1
  kind: Pod
  steps:
  - note: an init container has no image
    status: {observedGeneration: 1, phase: Pending, initContainerStatuses: [{name: setup, state: {waiting: {reason: ErrImagePull}}}]}
    want: Error
    detail: "setup: ErrImagePull"
  - note: the first crash
    status:
      observedGeneration: 1
      phase: Running
      conditions: *unready
      containerStatuses: [{name: main, state: &killed {terminated: {exitCode: 137, reason: OOMKilled}}}]
    want: Progressing
  - note: restarted
    status:
      observedGeneration: 1
      phase: Running
      conditions: *unready
      containerStatuses: [{name: main, ready: false, state: {running: {}}, lastState: *killed}]
    want: Progressing
    detail: "main: not ready, last exit code 137 (OOMKilled)"
  - note: the second crash
    status: {observedGeneration: 1, phase: Running, containerStatuses: [{name: main, state: *killed, lastState: *killed}]}
    want: Error
  - note: backing off
    status:
      observedGeneration: 1
      phase: Running
      containerStatuses: [{name: main, state: {waiting: {reason: CrashLoopBackOff}}, lastState: *killed}]
    want: Error
    detail: "main: CrashLoopBackOff, last exit code 137 (OOMKilled)"
  - note: never restarted
    status: {observedGeneration: 1, phase: Failed, containerStatuses: [{name: main, state: *killed}]}
    want: Error
    stalled: true
    detail: "main: exit code 137 (OOMKilled)"
  - {note: evicted, status: {phase: Failed, reason: Evicted, message: low on memory}, want: Error, stalled: true, detail: low on memory}
  - {note: deleted, metadata: {deletionTimestamp: *time}, want: Deleting}
- name: a Pod runs to its end under a kubelet that reports no generation
  apiVersion: v1
  kind: Pod
  healthy: true
  steps:
  - {note: ready, generation: 0, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}, want: PhaseOnly}
  - {note: changed under a newer control plane, generation: 1, want: NoGeneration}
  - note: done, and its sidecar was killed
    status:
      phase: Succeeded
      conditions: [{type: Ready, status: "False", reason: PodCompleted}]
      initContainerStatuses: [{name: proxy, state: *killed, lastState: *killed}]
    want: PhaseOnly
- name: a Service becomes a load balancer
  apiVersion: v1
  kind: Service
  steps:
  - {note: inside the cluster, generation: 0, spec: {type: ClusterIP}, status: {loadBalancer: {}}, want: Exists}
  - {note: changed, spec: {type: LoadBalancer}, want: NeverSynced, detail: waiting for a load balancer}
  - {note: provisioned, status: &address {loadBalancer: {ingress: [{ip: 192.0.2.10}]}}, want: PhaseOnly}
  - {note: another address is asked for, spec: {type: LoadBalancer, loadBalancerIP: 192.0.2.50}, want: Progressing, detail: 192.0.2.10}
  - {note: moved, status: {loadBalancer: {ingress: [{ip: 192.0.2.50}, {ip: "2001:db8::1"}]}}, want: PhaseOnly}
  - {note: known by name only, status: {loadBalancer: {ingress: [{hostname: lb.example.com}]}}, want: PhaseOnly}
  - note: a port is refused
    status: &badPort {loadBalancer: {ingress: [{ip: 192.0.2.50, ports: [{port: 80}, {port: 53, error: MixedProtocolNotSupported}]}]}}
    want: Error
    detail: MixedProtocolNotSupported
- name: an Ingress gets an address
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  steps:
  - {note: created, status: {loadBalancer: {}}, want: NeverSynced}
  - {note: published, status: *address, want: PhaseOnly}
  - {note: a port is refused, status: *badPort, want: Error}
- name: a ServiceCIDR becomes ready
  apiVersion: networking.k8s.io/v1
  kind: ServiceCIDR
  healthy: true
  steps:
  - {note: created, generation: 0, want: NeverSynced}
  - {note: ready, status: {conditions: [{type: Ready, status: "True", reason: ""}]}, want: PhaseOnly}
- name: a claim is bound, expanded, modified and lost
  apiVersion: v1
  kind: PersistentVolumeClaim
  steps:
  - note: created
    generation: 0
    spec: {resources: {requests: {storage: 1G}}}
    status: {phase: Pending}
    want: Progressing
    detail: Pending
  - {note: bound to a larger volume, status: {phase: Bound, capacity: {storage: 1Gi}}, want: PhaseOnly}
  - {note: more is asked for, spec: {resources: {requests: {storage: 2Gi}}}, want: Progressing, detail: expanded from 1Gi}
  - note: the driver fails
    status: {phase: Bound, capacity: {storage: 1Gi}, conditions: [{type: ControllerResizeError, status: "True", message: no space}]}
    want: Error
    detail: no space
  - {note: expanded, status: {phase: Bound, capacity: {storage: 2Gi}}, want: PhaseOnly}
  - {note: a class is asked for, spec: {volumeAttributesClassName: fast, resources: {requests: {storage: 2Gi}}}, want: Progressing}
  - {note: refused, status: {phase: Bound, capacity: {storage: 2Gi}, modifyVolumeStatus: {status: Infeasible}}, want: Error}
  - {note: modified, status: {phase: Bound, capacity: {storage: 2Gi}, currentVolumeAttributesClassName: fast}, want: PhaseOnly}
  - {note: lost, status: {phase: Lost}, want: Error}
- name: a volume is bound and cannot be reclaimed
  apiVersion: v1
  kind: PersistentVolume
  steps:
  - {note: created, generation: 0, status: {phase: Pending}, want: Progressing}
  - {note: bound, status: {phase: Bound}, want: PhaseOnly}
  - {note: released, status: {phase: Released}, want: PhaseOnly}
  - {note: failed, status: {phase: Failed, message: no deleter}, want: Error, detail: no deleter}
- name: a volume is attached at the second try
  apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  steps:
  - {note: created, generation: 0, status: {attached: false}, want: Progressing}
  - {note: failed, status: {attached: false, attachError: {message: in use elsewhere}}, want: Error, detail: in use elsewhere}
  - {note: attached, status: {attached: true}, want: PhaseOnly}
- name: a Namespace is held by its content
  apiVersion: v1
  kind: Namespace
  steps:
  - {note: created, generation: 0, status: {phase: Active}, want: PhaseOnly}
  - note: deleted
    metadata: {deletionTimestamp: *time}
    status:
      phase: Terminating
      conditions:
      - {type: NamespaceDeletionContentFailure, status: "False", reason: ContentDeleted}
      - {type: NamespaceFinalizersRemaining, status: "True", reason: SomeFinalizersRemain, message: example.com/keep remains}
    want: Deleting
    detail: example.com/keep
- name: a Node joins and goes silent
  apiVersion: v1
  kind: Node
  steps:
  - {note: registered, generation: 0, status: {conditions: [{type: Ready, status: "False", reason: KubeletNotReady}]}, want: Progressing}
  - note: no route yet
    status: {conditions: [{type: Ready, status: "True"}, {type: NetworkUnavailable, status: "True", reason: NoRouteCreated}]}
    want: Progressing
  - {note: ready, status: {conditions: [{type: Ready, status: "True"}, {type: DiskPressure, status: "False"}]}, want: PhaseOnly}
  - {note: silent, status: {conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown}]}, want: Error}
- name: a quota is raised
  apiVersion: v1
  kind: ResourceQuota
  healthy: true
  steps:
  - {note: without limits, generation: 0, spec: {}, status: {}, want: Exists}
  - {note: limited, spec: {hard: {pods: "2"}}, want: NeverSynced}
  - {note: enforced, status: {hard: {pods: "2"}, used: {pods: "0"}}, want: PhaseOnly}
  - {note: raised, spec: {hard: {pods: "4"}}, want: Progressing}
  - {note: enforced again, status: {hard: {pods: "4"}, used: {pods: "0"}}, want: PhaseOnly}
- name: an autoscaler waits for its first metrics
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  healthy: true
  steps:
  - {note: created, generation: 0, status: {desiredReplicas: 0}, want: NeverSynced}
  - note: the pods are new
    status:
      conditions:
      - &able {type: AbleToScale, status: "True", reason: SucceededGetScale}
      - type: ScalingActive
        status: "False"
        reason: FailedGetResourceMetric
        message: "cpu: no metrics returned from resource metrics API"
    want: Progressing
    evidence: {inconclusive: true}
  - {note: active, status: {conditions: [*able, &active {type: ScalingActive, status: "True", reason: ValidMetricFound}]}, want: PhaseOnly}
  - {note: no replicas, status: {conditions: [*able, {type: ScalingActive, status: "False", reason: ScalingDisabled}]}, want: PhaseOnly}
- name: an autoscaler with a generation loses its target
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  steps:
  - {note: active, status: {observedGeneration: 1, conditions: [*able, *active]}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: no such target
    status: {observedGeneration: 1, conditions: [{type: AbleToScale, status: "False", reason: FailedGetScale}, *active]}
    want: Error
  - note: the pods ask for no CPU
    generation: 3
    status:
      observedGeneration: 3
      conditions: [*able, {type: ScalingActive, status: "False", reason: FailedGetResourceMetric, message: missing request for cpu}]
    want: Error
    detail: missing request
    evidence: {proof: Generation, retry: &nextRound {minSeconds: 15, maxSeconds: 30}}
- name: an autoscaler has no metrics API, and is edited
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  steps:
  - note: nobody serves metrics
    generation: 0
    status:
      conditions:
      - *able
      - type: ScalingActive
        status: "False"
        reason: FailedGetResourceMetric
        message: "unable to fetch metrics from resource metrics API: the server could not find the requested resource"
    want: Error
    evidence: {proof: WriteOrder, inconclusive: true, retry: *nextRound}
  - note: the target has no selector
    status: {conditions: [*able, {type: ScalingActive, status: "False", reason: InvalidSelector}]}
    want: Error
    evidence: {proof: WriteOrder, retry: *nextRound}
  - {note: the push that may fix it, spec: {maxReplicas: 3}, want: Error, evidence: {retry: *nextRound}}
  - {note: active, status: {conditions: [*able, *active]}, want: PhaseOnly, evidence: {proof: WriteOrder}}
  - {note: edited, spec: {maxReplicas: 4}, want: NoGeneration}
- name: an autoscaler is read in its first version
  apiVersion: autoscaling/v1
  kind: HorizontalPodAutoscaler
  healthy: true
  steps:
  - {note: created, generation: 0, status: {currentReplicas: 0, desiredReplicas: 0}, want: Progressing}
  - note: active
    metadata:
      annotations: {autoscaling.alpha.kubernetes.io/conditions: '[{"type":"ScalingActive","status":"True","reason":"ValidMetricFound"}]'}
    status: {currentReplicas: 1, desiredReplicas: 1}
    want: PhaseOnly
- name: a disruption budget is changed so that it cannot be computed
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  steps:
  - {note: created, status: {currentHealthy: 0, disruptionsAllowed: 0}, want: NeverSynced}
  - note: nothing may be disrupted
    status:
      observedGeneration: 1
      conditions: [{type: DisruptionAllowed, status: "False", reason: InsufficientPods, observedGeneration: 1}]
    want: Synced
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: the pods' owner cannot be scaled
    status: {observedGeneration: 1, conditions: [{type: DisruptionAllowed, status: "False", reason: SyncFailed, observedGeneration: 1}]}
    want: Error
- name: a CRD is established and then asks for a name that is taken
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  steps:
  - {note: created, status: {conditions: null, storedVersions: [v1]}, want: NeverSynced}
  - note: installing
    status: {conditions: [{type: NamesAccepted, status: "True"}, {type: Established, status: "False", reason: Installing}]}
    want: Progressing
  - note: established
    status: {conditions: [{type: NamesAccepted, status: "True"}, {type: Established, status: "True"}]}
    want: PhaseOnly
  - note: conflict
    generation: 2
    status: {conditions: [{type: NamesAccepted, status: "False", reason: ShortNamesConflict}, {type: Established, status: "True"}]}
    want: Error
- name: an APIService starts and stops answering
  apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  steps:
  - note: starting
    generation: 0
    status: {conditions: [{type: Available, status: "False", reason: MissingEndpoints}]}
    want: Progressing
  - {note: available, status: {conditions: [{type: Available, status: "True", reason: Passed}]}, want: PhaseOnly}
  - {note: no answer, status: {conditions: [{type: Available, status: "False", reason: FailedDiscoveryCheck}]}, want: Error}
- name: a policy is type checked
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  healthy: true
  steps:
  - {note: created, status: {}, want: NeverSynced}
  - {note: checked, status: {observedGeneration: 1, typeChecking: {}}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: checked with a warning
    status: {observedGeneration: 2, typeChecking: {expressionWarnings: [{warning: undefined field}]}}
    want: Synced
    detail: undefined field
- name: a FlowSchema gets its priority level
  apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: FlowSchema
  steps:
  - {note: dangling, status: {conditions: [{type: Dangling, status: "True", reason: NotFound}]}, want: Error}
  - {note: found, status: {conditions: [{type: Dangling, status: "False", reason: Found}]}, want: PhaseOnly}
- name: a signing request is approved and signed
  apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  healthy: true
  steps:
  - {note: created, generation: 0, status: {}, want: NeverSynced, detail: waiting for approval}
  - {note: approved, status: {conditions: [{type: Approved, status: "True"}]}, want: Progressing, detail: waiting for the signer}
  - {note: signed, status: {certificate: Y2VydA==, conditions: [{type: Approved, status: "True"}]}, want: PhaseOnly}
- name: a request for a certificate is denied
  apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  also: [PodCertificateRequest]
  steps:
  - {note: denied, generation: 0, status: {conditions: [{type: Denied, status: "True"}]}, want: Error, stalled: true}
- name: a pod's certificate is issued
  apiVersion: certificates.k8s.io/v1
  kind: PodCertificateRequest
  healthy: true
  steps:
  - {note: created, generation: 0, want: NeverSynced}
  - {note: issued, status: {conditions: [{type: Issued, status: "True"}]}, want: PhaseOnly}
- name: a migration succeeds
  apiVersion: storagemigration.k8s.io/v1
  kind: StorageVersionMigration
  healthy: true
  steps:
  - {note: running, status: {conditions: [{type: Running, status: "True"}]}, want: Progressing}
  - {note: done, status: {conditions: [{type: Running, status: "False"}, {type: Succeeded, status: "True"}]}, want: PhaseOnly}
- name: a migration fails
  apiVersion: storagemigration.k8s.io/v1
  kind: StorageVersionMigration
  steps:
  - {note: failed, status: {conditions: [{type: Running, status: "False"}, {type: Failed, status: "True"}]}, want: Error, stalled: true}
- name: a taint evicts pods
  apiVersion: resource.k8s.io/v1
  kind: DeviceTaintRule
  healthy: true
  steps:
  - {note: evicting, status: {conditions: [{type: EvictionInProgress, status: "True", observedGeneration: 1}]}, want: Progressing}
  - {note: done, status: {conditions: [{type: EvictionInProgress, status: "False", observedGeneration: 1}]}, want: Synced}
- name: a request for a pool's status is answered
  apiVersion: resource.k8s.io/v1alpha3
  kind: ResourcePoolStatusRequest
  healthy: true
  steps:
  - {note: created, want: NeverSynced}
  - {note: answered, status: {conditions: [{type: Complete, status: "True"}]}, want: PhaseOnly}
- name: a group of pods waits for room
  apiVersion: scheduling.k8s.io/v1beta1
  kind: PodGroup
  steps:
  - {note: no room, status: {conditions: [{type: PodGroupInitiallyScheduled, status: "False", reason: Unschedulable}]}, want: Progressing}
  - {note: error, status: {conditions: [{type: PodGroupInitiallyScheduled, status: "False", reason: SchedulerError}]}, want: Error}
  - {note: scheduled, status: {conditions: [{type: PodGroupInitiallyScheduled, status: "True"}]}, want: PhaseOnly}
- name: an eviction fails and is asked for again
  apiVersion: lifecycle.k8s.io/v1alpha1
  kind: EvictionRequest
  also: [Eviction]
  steps:
  - note: waiting
    status: {observedGeneration: 1, conditions: [{type: TargetEvicted, status: "False", reason: AwaitingEviction}]}
    want: Progressing
  - {note: failed, status: {observedGeneration: 1, conditions: [{type: Failed, status: "True", reason: NoFurtherResponder}]}, want: Error}
  - note: evicted
    generation: 2
    status: {observedGeneration: 2, conditions: [{type: TargetEvicted, status: "True", reason: PodDeleted}]}
    want: Synced
- name: a Deployment's failures wait for a back-off
  apiVersion: apps/v1
  kind: Deployment
  steps:
  - note: no pod can be created
    status: {observedGeneration: 1, conditions: *cannotCreate}
    want: Error
    evidence: {proof: Generation, retry: {maxSeconds: 1000}}
  - note: the pod never gets ready
    status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, conditions: *timedOut}
    want: Error
    evidence: {proof: Generation, retry: {maxSeconds: 300}}
  - {note: the push that fixes it, generation: 2, want: GenerationBehind, evidence: {}}
- name: a Pod's Secret is missing, and then its image
  apiVersion: v1
  kind: Pod
  steps:
  - note: no Secret
    status: {observedGeneration: 1, phase: Pending, containerStatuses: [{name: app, state: {waiting: {reason: CreateContainerConfigError}}}]}
    want: Error
    evidence: {proof: Generation, retry: {minSeconds: 20}}
  - note: no image
    status: {observedGeneration: 1, phase: Pending, containerStatuses: [{name: app, state: {waiting: {reason: ImagePullBackOff}}}]}
    want: Error
    evidence: {proof: Generation}
- name: a Job is edited after its end
  apiVersion: batch/v1
  kind: Job
  steps:
  - {note: complete, status: {conditions: [{type: Complete, status: "True"}]}, want: PhaseOnly}
  - {note: it gets a time to live, generation: 2, spec: {ttlSecondsAfterFinished: 60}, want: PhaseOnly, evidence: {proof: Ended}}
- name: a Node is tainted
  apiVersion: v1
  kind: Node
  healthy: true
  steps:
  - {note: ready, generation: 0, status: {conditions: [{type: Ready, status: "True"}]}, want: PhaseOnly}
  - {note: tainted, spec: {taints: [{key: gpu, effect: NoSchedule}]}, want: PhaseOnly, evidence: {proof: Comparison}}
- name: a load balancer's port is changed
  apiVersion: v1
  kind: Service
  healthy: true
  steps:
  - {note: served, generation: 0, spec: {type: LoadBalancer, ports: [{port: 80}]}, status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}, want: PhaseOnly}
  - {note: another port, spec: {type: LoadBalancer, ports: [{port: 443}]}, want: NoGeneration}
  - note: a controller that lists the ports has opened it
    status: {loadBalancer: {ingress: [{ip: 192.0.2.1, ports: [{port: 443, protocol: TCP}]}]}}
    want: PhaseOnly
    evidence: {proof: WriteOrder}
- name: a CRD gains a short name
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  healthy: true
  steps:
  - note: established
    spec: {names: &toys {kind: Toy, plural: toys}}
    status: {acceptedNames: *toys, conditions: &established [{type: Established, status: "True"}]}
    want: PhaseOnly
  - {note: a new schema, generation: 2, want: PhaseOnly, evidence: {proof: Comparison}}
  - {note: a new name, generation: 3, spec: {names: &short {kind: Toy, plural: toys, shortNames: [ty]}}, want: Progressing}
  - {note: accepted, status: {acceptedNames: *short, conditions: *established}, want: PhaseOnly}
- name: a Deployment rolls out within a full quota
  apiVersion: apps/v1
  kind: Deployment
  healthy: true
  steps:
  - note: an old pod terminates, and still counts against the quota
    generation: 2
    metadata: &secondRevision {annotations: {deployment.kubernetes.io/revision: "2"}}
    spec: {replicas: 2}
    status:
      observedGeneration: 2
      replicas: 2
      updatedReplicas: 1
      availableReplicas: 2
      conditions:
      - &rollingOut {type: Progressing, status: "True", reason: ReplicaSetUpdated}
      - &overQuota {type: ReplicaFailure, status: "True", reason: FailedCreate, message: 'pods "web-x" is forbidden: exceeded quota: pods'}
    want: Progressing
    detail: exceeded quota
  - note: the last old pod terminates
    status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, availableReplicas: 1, conditions: [*rollingOut, *overQuota]}
    want: Progressing
  - {note: done, status: {observedGeneration: 2, replicas: 2, updatedReplicas: 2, availableReplicas: 2}, want: Synced}
- name: a Deployment is held by a quota that nothing frees
  apiVersion: apps/v1
  kind: Deployment
  steps:
  - note: it has no old pods
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}}
    spec: {replicas: 2}
    status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, availableReplicas: 1, conditions: [*rollingOut, *overQuota]}
    want: Error
    evidence: {proof: Generation, retry: {maxSeconds: 1000}}
  - note: no old pod may go before a new one is up
    generation: 2
    metadata: *secondRevision
    status: {observedGeneration: 2, replicas: 2, availableReplicas: 2, conditions: [*rollingOut, *overQuota]}
    want: Error
  - note: the room that was freed is not enough, and the deadline has passed
    status:
      observedGeneration: 2
      replicas: 1
      availableReplicas: 1
      conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded, lastTransitionTime: *time}, *overQuota]
    want: Error
    detail: exceeded quota
    since: "2020-01-01T00:01:01Z"
  - note: scaled up after a rollout
    generation: 3
    spec: {replicas: 3}
    status:
      observedGeneration: 3
      replicas: 2
      updatedReplicas: 2
      availableReplicas: 2
      conditions: [{type: Progressing, status: "True", reason: NewReplicaSetAvailable}, *overQuota]
    want: Error
- name: a ReplicaSet leaves it to its Deployment to judge a full quota
  apiVersion: apps/v1
  kind: ReplicaSet
  steps:
  - {note: alone, spec: {replicas: 2}, status: {observedGeneration: 1, replicas: 1, conditions: [*overQuota]}, want: Error}
  - {note: it replaces another, metadata: *secondRevision, want: Progressing, detail: exceeded quota}
  - {note: another cause, status: {observedGeneration: 1, replicas: 0, conditions: *cannotCreate}, want: Error}
- name: a StatefulSet has no count of available pods
  apiVersion: apps/v1
  kind: StatefulSet
  steps:
  - {note: starting, spec: {replicas: 2}, status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 1}, want: Progressing}
  - {note: ready, status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 2}, want: Synced, detail: 2 of 2}
  - note: a newer release counts none as available
    status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 2, availableReplicas: 0}
    want: Progressing
- name: a Pod waits for a ConfigMap
  apiVersion: v1
  kind: Pod
  steps:
  - note: the kubelet will look again
    status: {observedGeneration: 1, phase: Pending, containerStatuses: [{name: main, state: {waiting: {reason: CreateContainerConfigError}}}]}
    want: Error
    evidence: {proof: Generation, retry: {minSeconds: 20}}
