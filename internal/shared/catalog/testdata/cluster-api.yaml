- name: a Cluster is created and upgraded
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  healthy: true
  steps:
  - {note: created, spec: {topology: {version: v1.34.0}}, want: NeverSynced}
  - note: provisioning
    status:
      observedGeneration: 1
      conditions:
      - {type: TopologyReconciled, status: "True", observedGeneration: 1}
      - {type: Available, status: "False", reason: NotAvailable, observedGeneration: 1}
    want: Progressing
  - note: the upgrade is observed before anything has moved
    generation: 2
    spec: {topology: {version: v1.35.0}}
    status:
      observedGeneration: 2
      controlPlane: {versions: [{version: v1.34.0, replicas: 3}]}
      conditions: &clusterAtRest
      - {type: TopologyReconciled, status: "True", observedGeneration: 2}
      - &available {type: Available, status: "True", observedGeneration: 2}
      - {type: ControlPlaneMachinesUpToDate, status: "True", observedGeneration: 2}
      - {type: WorkerMachinesUpToDate, status: "True", observedGeneration: 2}
      - {type: RollingOut, status: "False", observedGeneration: 2}
    want: Progressing
    detail: still at v1.34.0
  - note: upgraded
    status: {observedGeneration: 2, controlPlane: {versions: [{version: v1.35.0, replicas: 3}]}, conditions: *clusterAtRest}
    want: PhaseOnly
- name: a Cluster's topology fails, and it is paused
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  steps:
  - note: failed
    generation: 2
    status:
      observedGeneration: 1
      conditions: [{type: TopologyReconciled, status: "False", reason: ReconcileFailed, observedGeneration: 2}]
    want: Error
  - {note: fixed, generation: 3, want: GenerationBehind}
  - {note: paused, generation: 4, spec: {paused: true}, want: Suspended}
- name: a Cluster waits for its changed ClusterClass
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  healthy: true
  steps:
  - note: the class is behind
    generation: 2
    spec: {topology: {version: v1.35.0}}
    status:
      observedGeneration: 2
      conditions:
      - *available
      - type: TopologyReconciled
        status: "False"
        reason: ReconcileFailed
        message: &classBehind "ClusterClass is not successfully reconciled: its generation is behind"
        observedGeneration: 2
    want: Progressing
  - {note: reconciled, status: {observedGeneration: 2, conditions: *clusterAtRest}, want: PhaseOnly}
- name: a MachineDeployment is upgraded
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  healthy: true
  steps:
  - note: observed with the old conditions
    generation: 2
    spec: {replicas: 2, template: {spec: {version: v1.35.0}}}
    status:
      observedGeneration: 2
      replicas: 2
      versions: [{version: v1.34.0, replicas: 2}]
      conditions: &machinesAtRest
      - *available
      - &machinesReady {type: MachinesReady, status: "True", observedGeneration: 2}
      - {type: MachinesUpToDate, status: "True", observedGeneration: 2}
    want: Progressing
  - note: rolling out
    status:
      observedGeneration: 2
      conditions: [*available, {type: RollingOut, status: "True", message: Rolling out 2 not up-to-date replicas, observedGeneration: 2}]
    want: Progressing
    detail: Rolling out 2
  - {note: done, status: {observedGeneration: 2, replicas: 2, versions: [{version: v1.35.0}], conditions: *machinesAtRest}, want: PhaseOnly}
  - {note: scaled, generation: 3, spec: {replicas: 1}, want: GenerationBehind}
  - note: scaled by a release that lists no versions
    status:
      observedGeneration: 3
      replicas: 1
      conditions:
      - {type: Available, status: "True", observedGeneration: 3}
      - {type: MachinesReady, status: "True", observedGeneration: 3}
      - {type: MachinesUpToDate, status: "True", observedGeneration: 3}
    want: PhaseOnly
- name: a control plane is upgraded
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  healthy: true
  steps:
  - note: observed with the old conditions
    generation: 2
    spec: {replicas: 3, version: v1.35.0}
    status: {observedGeneration: 2, replicas: 3, version: v1.34.0, conditions: *machinesAtRest}
    want: Progressing
  - {note: done, status: {observedGeneration: 2, replicas: 3, version: v1.35.0, conditions: *machinesAtRest}, want: PhaseOnly}
- name: a MachineSet is scaled
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  healthy: true
  steps:
  - note: scaling
    generation: 2
    spec: {replicas: 2}
    status: {observedGeneration: 2, replicas: 1, conditions: [*machinesReady, {type: ScalingUp, status: "True", observedGeneration: 2}]}
    want: Progressing
  - {note: done, status: {observedGeneration: 2, replicas: 2, conditions: [*machinesReady]}, want: Synced}
- name: a Machine comes up
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  healthy: true
  steps: &comesUp
  - note: provisioning
    status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", reason: NotReady}]}
    want: Progressing
  - {note: ready, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True", observedGeneration: 1}]}, want: Synced}
- {name: bootstrap data is made, apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfig, healthy: true, steps: *comesUp}
- name: a MachinePool is scaled and fails
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachinePool
  steps:
  - {note: scaling, status: {observedGeneration: 1, phase: ScalingUp}, want: Progressing}
  - {note: running, status: {observedGeneration: 1, phase: Running}, want: Synced}
  - {note: failed, status: {observedGeneration: 1, phase: Failed, failureMessage: the group is gone}, want: Error, detail: is gone}
- name: an old Cluster and Machine come up and fail
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  also: [Machine]
  steps:
  - note: provisioning
    status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", severity: Info, reason: WaitingForInfrastructure}]}
    want: Progressing
  - {note: ready, status: {observedGeneration: 1, phase: Running, conditions: &oldReady [{type: Ready, status: "True"}]}, want: Synced}
  - note: the provider fails
    generation: 2
    status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", severity: Error, reason: InstanceProvisionFailed}]}
    want: Error
  - {note: given up, status: {observedGeneration: 2, failureMessage: it was terminated}, want: Error, detail: it was terminated}
  - {note: paused, metadata: {annotations: {cluster.x-k8s.io/paused: ""}}, want: Suspended}
- name: an old Cluster's topology is changed
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  healthy: true
  steps:
  - note: at rest, in a release without the newer conditions
    spec: {topology: {version: v1.31.0}}
    status: {observedGeneration: 1, conditions: &oldAtRest [{type: Ready, status: "True"}, {type: TopologyReconciled, status: "True"}]}
    want: Synced
  - note: observed before the topology's controller has run
    generation: 2
    status:
      observedGeneration: 2
      conditions: *oldAtRest
      v1beta2: {conditions: [*available, {type: TopologyReconciled, status: "True", observedGeneration: 1}]}
    want: Progressing
    detail: has not been reconciled
  - note: the class is behind
    status:
      observedGeneration: 2
      conditions:
      - {type: Ready, status: "True"}
      - {type: TopologyReconciled, status: "False", severity: Error, reason: TopologyReconcileFailed, message: *classBehind}
    want: Progressing
  - {note: reconciled, status: {observedGeneration: 2, conditions: *oldAtRest, v1beta2: {conditions: *clusterAtRest}}, want: PhaseOnly}
- name: an old Cluster's topology fails
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  steps:
  - note: no such class
    status:
      observedGeneration: 1
      conditions: [{type: TopologyReconciled, status: "False", severity: Error, reason: TopologyReconcileFailed, message: no such class}]
    want: Error
- name: an old MachineDeployment rolls out
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  healthy: true
  steps: &oldRollout
  - note: no machine is replaced yet
    spec: {replicas: 2}
    status: {observedGeneration: 1, phase: Running, replicas: 2, readyReplicas: 2, conditions: *oldReady}
    want: Progressing
  - note: an old machine remains
    status: {observedGeneration: 1, phase: Running, replicas: 3, updatedReplicas: 2, readyReplicas: 2, conditions: *oldReady}
    want: Progressing
  - note: done
    status: {observedGeneration: 1, phase: Running, replicas: 2, updatedReplicas: 2, readyReplicas: 2, conditions: *oldReady}
    want: Synced
- {name: an old control plane rolls out, apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, steps: *oldRollout}
- name: an old MachineSet is scaled
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  healthy: true
  steps:
  - note: the control plane is not up yet
    spec: {replicas: 2}
    status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", severity: Error, reason: PreflightCheckFailed}]}
    want: Progressing
  - {note: starting, status: {observedGeneration: 1, replicas: 2, readyReplicas: 1}, want: Progressing}
  - {note: ready, status: {observedGeneration: 1, replicas: 2, readyReplicas: 2, conditions: *oldReady}, want: Synced}
- name: an old MachineSet cannot create machines
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  steps:
  - note: its template cannot be cloned
    status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", severity: Error, reason: BootstrapTemplateCloningFailed}]}
    want: Error
- name: a health check sees its machines start
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineHealthCheck
  healthy: true
  steps:
  - note: none has a node yet
    status:
      observedGeneration: 1
      expectedMachines: 3
      currentHealthy: 0
      conditions: [{type: RemediationAllowed, status: "False", reason: TooManyUnhealthy}]
    want: Progressing
  - {note: allowed, status: {observedGeneration: 1, conditions: [{type: RemediationAllowed, status: "True"}]}, want: Synced}
- name: a ClusterClass gets its variables
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: ClusterClass
  steps:
  - {note: failed, status: {conditions: [{type: VariablesReady, status: "False", reason: VariableDiscoveryFailed}]}, want: Error}
  - {note: ready, status: {observedGeneration: 1, conditions: [{type: VariablesReady, status: "True"}]}, want: Synced}
- name: a ClusterResourceSet meets its first cluster
  apiVersion: addons.cluster.x-k8s.io/v1beta2
  kind: ClusterResourceSet
  steps:
  - {note: no cluster, status: {observedGeneration: 1}, want: Synced}
  - note: unreachable
    status: {observedGeneration: 1, conditions: [{type: ResourcesApplied, status: "False", reason: InternalError}]}
    want: Progressing
  - note: wrong type
    status: {observedGeneration: 1, conditions: [{type: ResourcesApplied, status: "False", reason: WrongSecretType}]}
    want: Error
- name: a claim gets an address once the pool has one
  apiVersion: ipam.cluster.x-k8s.io/v1beta2
  kind: IPAddressClaim
  steps:
  - {note: exhausted, status: {conditions: [{type: Ready, status: "False", reason: PoolExhausted}]}, want: Error}
  - {note: allocated, status: {addressRef: {name: example}}, want: PhaseOnly}
- name: an extension starts
  apiVersion: runtime.cluster.x-k8s.io/v1beta2
  kind: ExtensionConfig
  healthy: true
  steps:
  - note: no answer
    status: {conditions: [{type: Discovered, status: "False", reason: NotDiscovered, observedGeneration: 1}]}
    want: Progressing
  - {note: discovered, status: {conditions: [{type: Discovered, status: "True", observedGeneration: 1}]}, want: Synced}
