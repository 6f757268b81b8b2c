title: Cluster API
entries:
- group: cluster.x-k8s.io
  kinds: [Cluster]
  proof: State
  rules:
    # The controllers advance observedGeneration only after a reconciliation without errors.
    # The first status after a change may sum up the Machines' old conditions.
    generation: &summary {successOnly: true, early: true}
    suspended: &paused
    - {field: spec.paused, or: [{condition: Paused}], unlessSynced: true}
    failed:
    - condition: TopologyReconciled
      status: "False"
      reasons: [ReconcileFailed]
      and:
      # The same reason is given while a new or changed ClusterClass has yet to be reconciled.
      - &classIsReconciled
        expression: '!self.status.conditions.exists(c, c.?message.orValue("").contains("ClusterClass is not successfully reconciled"))'
    - &failedPhase {field: status.phase, values: [Failed]}
    working:
    - &changing {condition: RollingOut, or: [{condition: ScalingUp}, {condition: ScalingDown}, {condition: Remediating}]}
    - some: status.controlPlane.versions
      field: version
      equals: self.spec.topology.version|version
      not: true
      detail: &oldVersion machines are still at {version}
    synced:
    - &topology {condition: TopologyReconciled, or: [{field: spec.topology, present: false}]}
    - {condition: Available}
    - {condition: ControlPlaneMachinesUpToDate}
    - {condition: WorkerMachinesUpToDate}
- group: cluster.x-k8s.io
  kinds: [MachineDeployment]
  proof: State
  rules:
    generation: *summary
    suspended: *paused
    failed: [*failedPhase]
    working:
    - *changing
    - &otherVersion
      some: status.versions
      field: version
      equals: self.spec.template.spec.version|version
      not: true
      detail: *oldVersion
    synced: &machines
    - {condition: Available}
    - {condition: MachinesReady}
    - {condition: MachinesUpToDate}
    - &replicas
      field: spec.replicas
      equals: status.replicas|0
      ifPresent: true
      detail: "{status.replicas|0} of {spec.replicas} machines"
- group: controlplane.cluster.x-k8s.io
  kinds: [KubeadmControlPlane]
  proof: State
  rules:
    generation: *summary
    suspended: *paused
    working:
    - *changing
    - &lowestVersion
      field: status.version
      equals: spec.version|status.version
      not: true
      and: [{field: status.version, present: true}]
      detail: machines are still at {status.version}
    synced: *machines
- group: cluster.x-k8s.io
  kinds: [MachineSet]
  proof: Generation
  rules:
    generation: &generation {successOnly: true}
    suspended: &pausedByCondition
    - {condition: Paused, unlessSynced: true}
    working: [*changing]
    synced:
    - {condition: MachinesReady}
    - *replicas
- group: cluster.x-k8s.io
  kinds: [Machine]
  proof: Generation
  rules:
    generation: *generation
    suspended: *pausedByCondition
    failed: [*failedPhase]
    working:
    - {condition: Updating}
    synced:
    - {condition: Ready}
    - {condition: UpToDate, ifPresent: true}
- group: cluster.x-k8s.io
  kinds: [MachinePool]
  proof: Generation
  caveats:
  - Its provider may still be replacing machines.
  rules:
    generation: *generation
    suspended: *pausedByCondition
    failed: [*failedPhase]
    working: [*otherVersion]
    synced:
    - {field: status.phase, values: [Running]}
    detail: "{status.failureMessage|status.phase}"
- group: cluster.x-k8s.io
  kinds: [Cluster]
  versions: &old [v1beta1, v1alpha4, v1alpha3]
  proof: State
  notes:
  - In this version Ready does not cover the workers, so a wait goes on to its MachineDeployments and MachinePools.
  rules:
    generation: *summary
    suspended: &oldPaused
    - {field: spec.paused, unlessSynced: true}
    # The annotation's value is usually empty.
    - &annotated
      expression: '"cluster.x-k8s.io/paused" in self.metadata.?annotations.orValue({})'
      unlessSynced: true
      detail: paused by the annotation cluster.x-k8s.io/paused
    failed:
    - &terminal {field: status.failureMessage|status.failureReason, present: true, detail: "{status.failureMessage|status.failureReason}"}
    - &severe {condition: Ready, status: "False", severity: Error}
    - {condition: TopologyReconciled, status: "False", severity: Error, and: [*classIsReconciled]}
    - *failedPhase
    working:
    # The topology has its own controller, which observedGeneration says nothing about.
    - some: status.v1beta2.conditions
      where: entry.?type.orValue("") == "TopologyReconciled"
      field: observedGeneration
      equals: self.metadata.generation
      not: true
      detail: the topology has not been reconciled yet
    synced:
    - *topology
    - {condition: Ready}
- group: cluster.x-k8s.io
  kinds: [MachineDeployment]
  versions: *old
  proof: Generation
  rules:
    generation: *generation
    suspended: *oldPaused
    failed: [*severe, *failedPhase]
    synced:
    - {field: status.phase, values: [Running]}
    - &updated {field: status.updatedReplicas|0, equals: spec.replicas|1}
    - *replicas
    - &ready {field: status.readyReplicas|0, equals: spec.replicas|1}
    - {condition: Ready, ifPresent: true}
    detail: &counts "{status.updatedReplicas|0} of {spec.replicas|1} machines updated, {status.readyReplicas|0} ready in all"
- group: controlplane.cluster.x-k8s.io
  kinds: [KubeadmControlPlane]
  versions: *old
  proof: Generation
  rules:
    generation: *generation
    suspended: *oldPaused
    failed: [*terminal, *severe]
    working: [*lowestVersion]
    synced: [{condition: Ready}, *updated, *replicas, *ready]
    detail: *counts
- group: cluster.x-k8s.io
  kinds: [MachineSet]
  versions: *old
  proof: Generation
  rules:
    generation: *generation
    suspended: [*annotated]
    failed:
    - *terminal
    # The preflight checks hold new machines back while the control plane is created or upgraded.
    - {<<: *severe, except: [PreflightCheckFailed]}
    synced: [{condition: Ready, ifPresent: true}, *replicas, *ready]
- group: cluster.x-k8s.io
  kinds: [Machine]
  versions: *old
  proof: Generation
  rules:
    generation: *generation
    suspended: [*annotated]
    failed: [*terminal, *severe, *failedPhase]
    synced:
    - {condition: Ready}
    # Ready does not wait for the node in this version.
    - {field: status.phase, values: [Running]}
    - {condition: NodeHealthy, ifPresent: true}
- group: cluster.x-k8s.io
  kinds: [MachineHealthCheck]
  proof: Generation
  notes:
  - Machines that are still starting count as unhealthy, so one that has stopped remediating is Progressing.
  rules:
    generation: *generation
    suspended: *pausedByCondition
    synced:
    - {condition: RemediationAllowed}
- group: cluster.x-k8s.io
  kinds: [ClusterClass]
  proof: Generation
  rules:
    generation: *generation
    suspended: *pausedByCondition
    failed:
    - {condition: VariablesReady|VariablesReconciled, status: "False"}
    synced:
    - {condition: VariablesReady|VariablesReconciled}
- group: cluster.x-k8s.io
  kinds: [MachineDrainRule]
  proof: Existence
- group: controlplane.cluster.x-k8s.io
  kinds: [KubeadmControlPlaneTemplate]
  proof: Existence
- group: bootstrap.cluster.x-k8s.io
  kinds: [KubeadmConfig]
  proof: Generation
  rules:
    generation: *generation
    suspended: *pausedByCondition
    failed: [*terminal, *severe]
    synced:
    - {condition: Ready}
- group: bootstrap.cluster.x-k8s.io
  kinds: [KubeadmConfigTemplate, EKSConfigTemplate]
  proof: Existence
- group: infrastructure.cluster.x-k8s.io
  kinds: [AWSClusterTemplate, AWSMachineTemplate, AzureClusterTemplate, AzureMachineTemplate, DockerClusterTemplate, DockerMachineTemplate,
    GCPClusterTemplate, GCPMachineTemplate, Metal3MachineTemplate, OpenStackClusterTemplate, OpenStackMachineTemplate,
    VSphereClusterTemplate, VSphereMachineTemplate]
  proof: Existence
- group: addons.cluster.x-k8s.io
  kinds: [ClusterResourceSet]
  proof: Generation
  notes:
  - One condition stands for all its clusters.
  - Before Cluster API 1.9, a new one is reported just before it is applied.
  rules:
    generation: *generation
    suspended: *pausedByCondition
    failed:
    # Its other reasons are given while a new cluster cannot be reached yet.
    - {condition: ResourcesApplied, status: "False", reasons: [WrongSecretType, NotApplied, ApplyFailed, RetrievingResourceFailed]}
    synced:
    # There is no condition while it selects no cluster.
    - {condition: ResourcesApplied, ifPresent: true}
    - {field: status.observedGeneration, atLeast: "1"}
- group: addons.cluster.x-k8s.io
  kinds: [ClusterResourceSetBinding]
  proof: Existence
- group: ipam.cluster.x-k8s.io
  kinds: [IPAddressClaim]
  proof: State
  rules:
    generation: {from: None}
    failed:
    - {condition: Ready, status: "False", reasons: [AllocationFailed, PoolExhausted]}
    synced:
    - {field: status.addressRef.name, present: true, detail: waiting for an address, proves: Ended}
- group: ipam.cluster.x-k8s.io
  kinds: [IPAddress]
  proof: Existence
- group: runtime.cluster.x-k8s.io
  kinds: [ExtensionConfig]
  proof: Generation
  notes:
  - Discovery also fails while the extension starts, so an extension that never answers stays Progressing.
  - In v1alpha1 it has no generation, and is at best Unknown.
  rules:
    suspended: *pausedByCondition
    synced:
    - {condition: Discovered}
