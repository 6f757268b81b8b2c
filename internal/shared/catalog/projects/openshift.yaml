title: OpenShift
entries:
- group: route.openshift.io
  kinds: [Route]
  proof: State
  rules:
    generation: &none {from: None}
    failed:
    - some: status.ingress
      condition: Admitted
      status: "False"
      and: [&sameHost {field: self.spec.host, equals: host, ifPresent: true}]
    synced:
    - {every: status.ingress, condition: Admitted, and: [*sameHost]}
- group: apps.openshift.io
  kinds: [DeploymentConfig]
  proof: Generation
  notes:
  - Without a ConfigChange trigger an edit of its template is not rolled out, so it is Unknown after any edit.
  rules:
    generation:
      provenBy:
      - {field: metadata.generation, equals: "1"}
      - expression: self.?spec.?triggers.orValue([]).exists(trigger, trigger.?type.orValue("") == "ConfigChange")
    suspended:
    - {field: spec.paused, detail: the rollout is paused}
    failed:
    - {condition: Progressing, status: "False"}
    - {condition: ReplicaFailure}
    synced:
    - {condition: Progressing, reasons: [NewReplicationControllerAvailable]}
    - field: status.updatedReplicas|0
      equals: spec.replicas|0
      and: [{field: status.replicas|0, equals: spec.replicas|0}, {field: status.availableReplicas|0, equals: spec.replicas|0}]
      detail: "{status.updatedReplicas|0} of {spec.replicas|0} replicas updated, {status.availableReplicas|0} available in all"
- group: build.openshift.io
  kinds: [Build]
  proof: State
  rules:
    generation: *none
    failed:
    - {field: status.phase, values: [Failed, Error, Cancelled], final: true, proves: Ended}
    synced:
    - {field: status.phase, values: [Complete], proves: Ended}
    detail: "{status.message|status.phase}"
- group: build.openshift.io
  kinds: [BuildConfig]
  proof: Existence
- group: image.openshift.io
  kinds: [ImageStream]
  proof: Existence
  notes:
  - It is not synced until the tags that it takes from other registries have been imported.
  rules:
    generation: *none
    failed:
    - {some: status.tags, condition: ImportSuccess, status: "False"}
    working:
    # A tag has a generation of its own, which its latest image takes on.
    - some: spec.tags
      where: entry.?from.?kind.orValue("") == "DockerImage" && !entry.?reference.orValue(false) && entry.?generation.orValue(null) != null
      expression: |-
        !self.?status.?tags.orValue([]).exists(tag, tag.tag == entry.name &&
          tag.?items.orValue(null) != null && tag.items[?0].?generation.orValue(0) >= entry.generation)
      detail: a tag has not been imported yet
    - field: spec.dockerImageRepository
      present: true
      and: [{field: 'metadata.annotations.openshift\.io/image\.dockerRepositoryCheck', present: false}]
      detail: the repository has not been imported yet
- group: image.openshift.io
  kinds: [Image, ImageStreamTag, ImageTag]
  proof: Existence
- group: config.openshift.io
  kinds: [ClusterOperator]
  proof: State
  rules:
    generation: *none
    failed:
    - {condition: Degraded}
    - {condition: Available, status: "False", and: [{condition: Progressing, not: true}]}
    working:
    - {condition: Progressing}
    synced:
    - {condition: Available, proves: Comparison}
- group: config.openshift.io
  kinds: [ClusterVersion]
  proof: Generation
  rules:
    failed:
    - {condition: Failing}
    - {condition: ReleaseAccepted, status: "False"}
    working:
    - {condition: Progressing}
    # While a new release is fetched and checked, the rest of the status is about the old one.
    - field: spec.desiredUpdate.version
      present: true
      and: [{field: spec.desiredUpdate.version, equals: status.desired.version, not: true}]
      detail: the requested release has not been accepted yet
    synced:
    - {condition: Available}
    - {expression: 'self.?status.?history[?0].?state.orValue("") == "Completed"', detail: the update is partly applied}
- group: machineconfiguration.openshift.io
  kinds: [MachineConfigPool]
  proof: Generation
  caveats:
  - A changed MachineConfig shows only once it has been rendered into the pool.
  rules:
    suspended:
    - {field: spec.paused, unlessSynced: true}
    failed:
    - {condition: NodeDegraded, or: [{condition: RenderDegraded}, {condition: Degraded}]}
    working:
    - {condition: Updating}
    synced:
    - {condition: Updated}
    - {field: spec.configuration.name, equals: status.configuration.name, ifPresent: true}
    - {field: status.updatedMachineCount|0, equals: status.machineCount|0}
    - {field: status.readyMachineCount|0, equals: status.machineCount|0}
    detail: "{status.updatedMachineCount|0} of {status.machineCount|0} machines updated, {status.readyMachineCount|0} ready"
- group: machineconfiguration.openshift.io
  kinds: [MachineConfig]
  proof: Existence
- group: project.openshift.io
  kinds: [Project]
  proof: State
  rules:
    generation: *none
    synced:
    - {field: status.phase, values: [Active], proves: Comparison}
- group: security.openshift.io
  kinds: [SecurityContextConstraints, RangeAllocation]
  proof: Existence
- group: template.openshift.io
  kinds: [Template]
  proof: Existence
- group: authorization.openshift.io
  proof: Existence
- group: console.openshift.io
  proof: Existence
- group: oauth.openshift.io
  proof: Existence
- group: user.openshift.io
  proof: Existence
- group: operator.openshift.io
  kinds: [IngressController]
  proof: State
  rules:
    # The number says only that the spec was admitted.
    generation: {from: Field, successOnly: true, early: true}
    failed:
    - {condition: Admitted, status: "False"}
    - {condition: Degraded}
    working:
    - {condition: Progressing}
    - {condition: DeploymentReplicasAllAvailable, status: "False"}
    synced:
    - {condition: Available}
