title: Kubernetes
entries:
- group: apps
  kinds: [Deployment]
  proof: Generation
  notes:
  - The status does not say which pods are available, so a detail counts only the new replicas that must be.
  - A rollback shows the failure that it undoes until its first pod is added or removed.
  rules:
    generation: &workloadGeneration
      from: Field
      # The failure of a rollout is no failure of the deletion.
      except: [{field: metadata.deletionTimestamp, present: true}]
    suspended:
    - {field: spec.paused, unlessSynced: true, detail: the rollout is paused}
    failed:
    # The condition may be an old ReplicaSet's. It is not the current one's if that has all its pods, and need not be while
    # the rollout waits for pods that it did create.
    - field: status.updatedReplicas|0
      equals: "0"
      or: [{field: status.availableReplicas|0, atLeast: status.replicas|0}]
      and:
      - {condition: ReplicaFailure, except: [FailedDelete]}
      - {field: status.updatedReplicas|0, atLeast: spec.replicas|1, not: true}
      - {expression: deployment.isFreeingQuota(self), not: true}
      # Correcting a quota or a ServiceAccount does not wake the controller, which doubles its pause after each attempt.
      retry: &controllerBackOff {maxSeconds: 1000}
    - {condition: ReplicaFailure, reasons: [FailedDelete]}
    # The controller gives this one without advancing observedGeneration.
    - {condition: Progressing, status: "False", reasons: [ReplicaSetCreateError], generationPath: metadata.generation, retry: *controllerBackOff}
    # Not final: the controller carries on, and a rollback keeps the condition for a moment. The pods wait for the kubelet's back-off.
    - condition: Progressing
      status: "False"
      reasons: [ProgressDeadlineExceeded]
      retry: {maxSeconds: 300}
      # The rollout began with the last change of the spec, and no time is earlier than that.
      since: metadata.creationTimestamp
    working:
    - {condition: ReplicaFailure, and: [{expression: deployment.isFreeingQuota(self)}], since: metadata.creationTimestamp}
    synced:
    - &observed {field: status.observedGeneration, atLeast: "1"}
    - field: status.updatedReplicas|0
      equals: spec.replicas|1
      and:
      - {field: status.replicas|0, equals: spec.replicas|1}
      - {field: status.availableReplicas|0, equals: spec.replicas|1}
      detailExpression: &rollout workload.describeReplicas(self)
    detail: &available "{status.availableReplicas|0} of {spec.replicas|1} replicas available"
- group: apps
  kinds: [StatefulSet]
  proof: Generation
  notes:
  - It reports no failure, so a stuck one stays Progressing.
  - A partition is part of the spec, so the pods below it may stay at the old revision.
  - With the strategy OnDelete it is Progressing until someone has deleted the old pods.
  rules:
    generation: *workloadGeneration
    synced:
    - *observed
    - field: status.replicas|0
      equals: spec.replicas|1
      # Kubernetes before 1.22 has no availableReplicas, and since then writes it even if it is 0.
      and: [{field: status.availableReplicas|status.readyReplicas|0, equals: spec.replicas|1}]
      detailExpression: *rollout
    - field: status.updatedReplicas|0
      atLeast: spec.replicas|1
      # Equal revisions mean that a canary was reverted, and then no pod may be at another one.
      or:
      - expression: |-
          self.?status.?currentRevision != self.?status.?updateRevision && self.?status.?updatedReplicas.orValue(0) >=
            self.?spec.?replicas.orValue(1) - self.?spec.?updateStrategy.?rollingUpdate.?partition.orValue(0)
      detailExpression: *rollout
    detail: "{status.availableReplicas|status.readyReplicas|0} of {spec.replicas|1} replicas available"
- group: apps
  kinds: [DaemonSet]
  proof: Generation
  notes:
  - It reports no failure, so a stuck one stays Progressing.
  - With the strategy OnDelete it is Progressing until someone has deleted the old pods.
  rules:
    generation: *workloadGeneration
    synced:
    - *observed
    - field: status.updatedNumberScheduled|0
      equals: status.desiredNumberScheduled|0
      and: [{field: status.numberAvailable|0, equals: status.desiredNumberScheduled|0}]
      detailExpression: workload.describeDaemons(self)
    detail: "{status.numberAvailable|0} of {status.desiredNumberScheduled|0} pods available"
- group: apps
  kinds: [ReplicaSet]
  proof: Generation
  notes: &replicaNotes
  - A change of its template leaves the existing pods as they are.
  rules: &replicas
    generation: *workloadGeneration
    failed:
    - condition: ReplicaFailure
      except: [FailedDelete]
      # Only its Deployment can tell whether old pods are about to free a quota.
      and:
      - expression: |-
          self.metadata.?annotations[?"deployment.kubernetes.io/revision"].orValue("1") == "1" ||
          !self.status.conditions.exists(c, c.?message.orValue("").contains("exceeded quota"))
      retry: *controllerBackOff
    - {condition: ReplicaFailure, reasons: [FailedDelete]}
    working:
    - {condition: ReplicaFailure}
    synced:
    - *observed
    - {field: status.replicas|0, equals: spec.replicas|1}
    - {field: status.availableReplicas|0, equals: spec.replicas|1}
    detail: *available
- group: ""
  kinds: [ReplicationController]
  proof: Generation
  notes: *replicaNotes
  rules: *replicas
- group: apps
  kinds: [ControllerRevision]
  proof: Existence
- group: batch
  kinds: [Job]
  proof: State
  notes:
  - It is synced when it has completed.
  rules:
    generation: &none {from: None}
    suspended:
    - {field: spec.suspend, and: [{condition: Failed, not: true}], unlessSynced: true, detail: the Job is suspended}
    failed:
    # FailureTarget comes first, while the pods are stopped, and is never withdrawn.
    - {condition: Failed, proves: Ended, or: [{condition: FailureTarget, proves: Ended}], final: true}
    synced:
    - {field: status.startTime, present: true, or: [{condition: Complete}]}
    - {condition: Complete, proves: Ended}
    detail: "{status.active|0} active, {status.succeeded|0} succeeded, {status.failed|0} failed"
- group: batch
  kinds: [CronJob]
  proof: Existence
  notes:
  - It says nothing of its runs, and is synced while suspended too. Its Jobs have their own sync states.
- group: ""
  kinds: [Pod]
  proof: Generation
  notes:
  - Pods have a generation from Kubernetes 1.33 on, and kubelets report it from 1.34 on. In between a ready Pod is Unknown.
  - A changed Pod stays Progressing if the runtime reports its image under another tag or digest than the spec has.
  rules:
    generation:
      except:
      - {field: 'metadata.annotations.kubernetes\.io/config\.mirror', present: true}
      - {field: metadata.generation, atLeast: "1", not: true}
      - {field: status.phase, values: [Succeeded, Failed]}
      - {field: metadata.deletionTimestamp, present: true}
    failed:
    - field: status.phase
      values: [Failed]
      final: true
      proves: Ended
      detailExpression: |-
        self.status.?message.or((self.status.?initContainerStatuses.orValue([]) + self.status.?containerStatuses.orValue([]))
          .filter(c, c.?state.?terminated.?exitCode.orValue(0) != 0)
          .map(c, "%s: exit code %d (%s)".format([c.name, c.state.terminated.exitCode, c.state.terminated.?reason.orValue("Error")]))[?0])
    # The kubelet looks for a missing Secret or ConfigMap again at its next sync.
    - some: status.initContainerStatuses
      field: state.waiting.reason
      values: [CreateContainerConfigError]
      retry: {minSeconds: 20}
      detailExpression: &container |-
        entry.name + ": " + entry.?state.?waiting.?reason.orValue(entry.?state.?terminated.hasValue() ? "terminated" : "not ready") +
        entry.?state.?terminated.or(entry.?lastState.?terminated)
          .optMap(last, ", last exit code %d (%s)".format([last.?exitCode.orValue(0), last.?reason.orValue("Error")])).orValue("")
    - some: status.containerStatuses
      field: state.waiting.reason
      values: [CreateContainerConfigError]
      retry: {minSeconds: 20}
      detailExpression: *container
    - some: status.initContainerStatuses
      field: state.waiting.reason
      values: &cannotStart ["*BackOff", "*Err*", "Invalid*"]
      detailExpression: *container
    - {some: status.containerStatuses, field: state.waiting.reason, values: *cannotStart, detailExpression: *container}
    # For part of each round of a crash loop a container is terminated, and not waiting.
    - some: status.initContainerStatuses
      field: state.terminated.exitCode
      except: ["0"]
      and: &crashedBefore
      - {field: lastState.terminated.exitCode, except: ["0"]}
      - {field: self.status.phase, except: [Succeeded]}
      detailExpression: *container
    - {some: status.containerStatuses, field: state.terminated.exitCode, except: ["0"], and: *crashedBefore, detailExpression: *container}
    - {condition: PodResizePending, reasons: [Infeasible]}
    - {condition: PodResizeInProgress, reasons: [Error]}
    working:
    - {condition: PodScheduled, status: "False"}
    - {condition: "PodResize*", and: [&running {field: status.phase, except: [Succeeded]}]}
    - some: status.containerStatuses
      field: lastState.terminated
      present: true
      and: [{field: ready, not: true}, {field: self.status.phase, except: [Succeeded]}]
      detailExpression: *container
    # The kubelet reports a new generation before it stops the old container.
    - field: metadata.generation
      atLeast: "2"
      and:
      - *running
      - expression: pod.runsPreviousImage(self)
      detail: a container still runs its previous image
    synced:
    - {condition: Ready, or: [{field: status.phase, values: [Succeeded], proves: Ended}]}
    detail: "{status.phase}"
- group: ""
  kinds: [Service]
  proof: State
  notes:
  - Only a LoadBalancer has anything to wait for. Most controllers do not report a change of its ports, so it is Unknown after an edit, until its status is written again.
  rules:
    generation: *none
    passiveWhen:
    - {field: spec.type, values: [LoadBalancer], not: true}
    failed:
    - &portError
      some: status.loadBalancer.ingress
      expression: entry.?ports.orValue([]).exists(port, has(port.error))
      detail: "{ports.error}"
    working:
    - every: status.loadBalancer.ingress
      field: self.spec.loadBalancerIP
      present: true
      and: [{field: ip, present: true}, {field: ip, equals: self.spec.loadBalancerIP, not: true}]
      detail: the load balancer still has the address {ip}
    synced:
    - {field: status.loadBalancer.ingress, present: true, detail: waiting for a load balancer}
- group: networking.k8s.io
  kinds: [Ingress]
  proof: State
  mayNeverReport: true
  caveats:
  - An address does not show that the latest rules are in effect.
  notes:
  - Some controllers publish no address.
  rules:
    generation: *none
    failed: [*portError]
    synced:
    - {field: status.loadBalancer.ingress, present: true, detail: waiting for an address}
- group: networking.k8s.io
  kinds: [ServiceCIDR]
  proof: State
  rules:
    generation: *none
    synced:
    # Its ranges cannot be changed.
    - {condition: Ready, proves: Comparison}
- group: networking.k8s.io
  kinds: [IngressClass, NetworkPolicy, IPAddress]
  proof: Existence
- group: ""
  kinds: [PersistentVolumeClaim]
  proof: State
  notes:
  - It has no generation, so its requested size and attributes class are compared with what it has.
  - A claim that waits for its first consumer looks like one that cannot be provisioned. Both are Progressing.
  rules:
    generation: *none
    failed:
    - {field: status.phase, values: [Lost], detail: its volume no longer exists}
    - {condition: "*Error"}
    - {field: status.allocatedResourceStatuses.storage, values: ["*Infeasible", "*Failed"]}
    - {field: status.modifyVolumeStatus.status, values: [Infeasible], detail: the volume cannot be given this attributes class}
    working:
    - {condition: FileSystemResizePending, or: [{condition: Resizing}, {condition: ModifyingVolume}]}
    synced:
    - {field: status.phase, values: [Bound], proves: Comparison, detail: "{status.phase}"}
    - field: status.capacity.storage|0
      atLeast: spec.resources.requests.storage|0
      detail: waiting to be expanded from {status.capacity.storage}
    - field: spec.volumeAttributesClassName
      equals: status.currentVolumeAttributesClassName
      ifPresent: true
      detail: waiting for its attributes class
- group: ""
  kinds: [PersistentVolume]
  proof: State
  rules:
    generation: *none
    failed:
    - {field: status.phase, values: [Failed]}
    synced:
    # A retained volume stays Released.
    - {field: status.phase, values: [Available, Bound, Released], proves: Comparison}
    detail: "{status.message|status.phase}"
- group: storage.k8s.io
  kinds: [VolumeAttachment]
  proof: State
  rules:
    generation: *none
    failed:
    - {field: status.attachError|status.detachError, present: true, detail: "{status.attachError.message|status.detachError.message}"}
    synced:
    # Its spec cannot be changed.
    - {field: status.attached, proves: Comparison, detail: waiting for the volume to be attached}
- group: storage.k8s.io
  kinds: [StorageClass, VolumeAttributesClass, CSIDriver, CSINode, CSIStorageCapacity]
  proof: Existence
- group: ""
  kinds: [Namespace]
  proof: State
  rules:
    generation: *none
    working:
    # These say what holds a deletion.
    - {condition: "NamespaceDeletion*Failure"}
    - {condition: NamespaceFinalizersRemaining}
    - {condition: NamespaceContentRemaining}
    synced:
    - {field: status.phase, values: [Active], proves: Comparison}
- group: ""
  kinds: [Node]
  proof: State
  notes:
  - A cordoned node is synced. One that is not ready is Progressing while its kubelet reports, since every node starts that way.
  rules:
    generation: *none
    failed:
    - {condition: Ready, status: Unknown}
    working:
    - {condition: NetworkUnavailable}
    synced:
    # Taints and cordons, which controllers set too, have no bearing on this.
    - {condition: Ready, proves: Comparison}
- group: ""
  kinds: [ResourceQuota]
  proof: State
  notes:
  - It has no generation, so its limits are compared with those that are enforced.
  rules:
    generation: *none
    passiveWhen:
    - {field: spec.hard|status.hard, present: false}
    synced:
    - {field: status.hard, equals: spec.hard, proves: Comparison, detail: waiting for the limits to be enforced}
- group: ""
  kinds: [ConfigMap, Secret, ServiceAccount, Endpoints, Event, LimitRange, PodTemplate]
  proof: Existence
- group: ""
  kinds: [ComponentStatus]
  proof: Existence
  notes:
  - Its conditions are ignored. The kind is deprecated, and calls healthy components unhealthy if they run on another host.
- group: autoscaling
  kinds: [HorizontalPodAutoscaler]
  proof: State
  notes:
  - Its generation is compared only where the cluster has the feature HPAGeneration.
  - A metric that cannot be had is inconclusive, since it says nothing of the spec.
  rules:
    failed:
    # The controller gives this one without advancing observedGeneration.
    - condition: AbleToScale
      status: "False"
      reasons: ["Failed*"]
      generationPath: metadata.generation
      # It looks at each autoscaler every 15 s, and a passing error can come twice.
      retry: &nextRound {minSeconds: 15, maxSeconds: 30}
    - {condition: ScalingActive, status: "False", reasons: ["Invalid*", AmbiguousSelector], retry: *nextRound}
    # Whatever keeps it from computing a metric has one reason, and only the message tells a wrong spec.
    - condition: ScalingActive
      status: "False"
      reasons: ["Failed*"]
      and:
      - expression: |-
          self.status.conditions.exists(c, c.?message.orValue("").matches(
            "missing (pod-level )?request for|invalid \\w+ metric source|container \\S+ not found|selector operator|Invalid value"))
      retry: *nextRound
    # New pods have no metrics for up to a minute, which is no failure. A metric that nobody serves is one.
    - condition: ScalingActive
      status: "False"
      reasons: ["Failed*"]
      and:
      - expression: |-
          !self.status.conditions.exists(c,
            c.?message.orValue("").matches("did not receive metrics|no metrics returned|no pods returned"))
      retry: *nextRound
      inconclusive: true
    working:
    - {condition: ScalingActive, status: "False", reasons: ["Failed*"], inconclusive: true}
    synced:
    # Scaling is disabled on purpose while the target has no replicas.
    - {condition: ScalingActive, or: [{condition: ScalingActive, status: "False", reasons: [ScalingDisabled]}]}
    - {condition: AbleToScale}
- group: autoscaling
  kinds: [HorizontalPodAutoscaler]
  versions: [v1]
  proof: State
  notes:
  - This version has its conditions in an annotation, and shows no failure. Use autoscaling/v2.
  rules:
    synced:
    - field: 'metadata.annotations.autoscaling\.alpha\.kubernetes\.io/conditions'
      values: ['*"type":"ScalingActive","status":"True"*', '*"reason":"ScalingDisabled"*']
      detail: waiting for scaling to be active
    - {field: status, present: true}
- group: policy
  kinds: [PodDisruptionBudget]
  proof: Generation
  notes:
  - A budget that allows no disruption is in effect, and so is synced.
  rules:
    generation: {from: Field, successOnly: true}
    failed:
    - {condition: DisruptionAllowed, status: "False", reasons: [SyncFailed]}
    synced:
    - *observed
    detail: "{status.currentHealthy|0} healthy, {status.disruptionsAllowed|0} disruptions allowed"
- group: apiextensions.k8s.io
  kinds: [CustomResourceDefinition]
  proof: State
  notes:
  - It stays established through a change, so a new schema may take a moment longer to be in effect.
  rules:
    generation: *none
    failed:
    - {condition: NamesAccepted, status: "False"}
    synced:
    # The names are all that the controllers judge. kube-apiserver has checked the rest before it stored it.
    - {condition: Established, proves: Comparison}
    - {field: status.acceptedNames, equals: spec.names, or: [{field: spec.names, present: false}], detail: waiting for its names to be accepted}
- group: apiregistration.k8s.io
  kinds: [APIService]
  proof: State
  rules:
    generation: *none
    failed:
    # MissingEndpoints and EndpointsNotFound last as long as the server takes to start.
    - {condition: Available, status: "False", reasons: [FailedDiscoveryCheck, ServiceNotFound, "*Error"]}
    synced:
    # Nothing but the absence of a service makes it Local.
    - {condition: Available}
    - {field: spec.service, present: false, proves: Comparison, or: [{condition: Available, except: [Local]}]}
- group: admissionregistration.k8s.io
  kinds: [ValidatingAdmissionPolicy]
  proof: Generation
  notes:
  - Synced means that its expressions were type checked. A warning is shown and is no failure.
  rules:
    synced:
    - *observed
    detail: "{status.typeChecking.expressionWarnings.warning}"
- group: admissionregistration.k8s.io
  kinds: [ValidatingAdmissionPolicyBinding, MutatingAdmissionPolicy, MutatingAdmissionPolicyBinding, ValidatingWebhookConfiguration,
    MutatingWebhookConfiguration]
  proof: Existence
- group: flowcontrol.apiserver.k8s.io
  kinds: [FlowSchema]
  proof: State
  rules:
    generation: *none
    failed:
    - {condition: Dangling}
    synced:
    # kube-apiserver rewrites the specs of its own schemas in an upgrade, and their status stays as it is.
    - {condition: Dangling, status: "False", proves: Comparison}
- group: flowcontrol.apiserver.k8s.io
  kinds: [PriorityLevelConfiguration]
  proof: Existence
- group: certificates.k8s.io
  kinds: [CertificateSigningRequest]
  proof: State
  rules:
    generation: *none
    failed: &refused
    - {condition: Denied, proves: Ended, or: [{condition: Failed, proves: Ended}], final: true}
    synced:
    - {condition: Approved, detail: waiting for approval}
    - {field: status.certificate, present: true, proves: Ended, detail: waiting for the signer}
- group: certificates.k8s.io
  kinds: [PodCertificateRequest]
  proof: State
  rules:
    generation: *none
    failed: *refused
    synced:
    - {condition: Issued, proves: Ended}
- group: certificates.k8s.io
  kinds: [ClusterTrustBundle]
  proof: Existence
- group: storagemigration.k8s.io
  kinds: [StorageVersionMigration]
  proof: State
  rules:
    generation: *none
    failed: &ended
    - {condition: Failed, final: true, proves: Ended}
    working:
    - {condition: Running}
    synced:
    - {condition: Succeeded, proves: Ended}
- group: resource.k8s.io
  kinds: [DeviceTaintRule]
  proof: Generation
  mayNeverReport: true
  notes:
  - It has no status before Kubernetes 1.35.
  rules:
    synced:
    - {condition: EvictionInProgress, status: "False"}
- group: resource.k8s.io
  kinds: [ResourcePoolStatusRequest]
  proof: State
  rules:
    generation: *none
    failed: *ended
    synced:
    - {condition: Complete, proves: Ended}
- group: resource.k8s.io
  kinds: [ResourceClaim]
  proof: Existence
  notes:
  - Devices are allocated only while a pod needs them, and that pod's sync state shows whether they were.
- group: resource.k8s.io
  kinds: [DeviceClass, ResourceClaimTemplate, ResourceSlice]
  proof: Existence
- group: scheduling.k8s.io
  kinds: [PodGroup, CompositePodGroup]
  proof: State
  mayNeverReport: true
  notes:
  - The scheduler reports only once the group has pods.
  rules:
    generation: *none
    failed:
    - {condition: "*Scheduled", status: "*", reasons: [SchedulerError, Invalid]}
    synced:
    - {condition: "*Scheduled"}
- group: scheduling.k8s.io
  kinds: [PriorityClass, Workload]
  proof: Existence
- group: lifecycle.k8s.io
  kinds: [Eviction, EvictionRequest]
  proof: Generation
  rules:
    failed:
    # Not final: a new request starts the eviction again.
    - {condition: Failed}
    synced:
    - {condition: TargetEvicted}
- group: rbac.authorization.k8s.io
  kinds: [Role, RoleBinding, ClusterRole, ClusterRoleBinding]
  proof: Existence
- group: coordination.k8s.io
  kinds: [Lease, LeaseCandidate]
  proof: Existence
- group: discovery.k8s.io
  kinds: [EndpointSlice]
  proof: Existence
- group: events.k8s.io
  kinds: [Event]
  proof: Existence
- group: node.k8s.io
  kinds: [RuntimeClass]
  proof: Existence
- group: internal.apiserver.k8s.io
  kinds: [StorageVersion]
  proof: Existence
- group: metrics.k8s.io
  kinds: [NodeMetrics, PodMetrics]
  proof: Existence
