- name: a Route is refused and gets another host
  apiVersion: route.openshift.io/v1
  kind: Route
  steps:
  - {note: created, spec: {host: a.example.com}, status: {ingress: null}, want: NeverSynced}
  - note: the host is taken
    status: {ingress: [{host: a.example.com, conditions: [{type: Admitted, status: "False", reason: HostAlreadyClaimed}]}]}
    want: Error
    detail: HostAlreadyClaimed
  - {note: fixed, spec: {host: b.example.com}, want: Progressing}
  - {note: admitted, status: {ingress: [{host: b.example.com, conditions: [{type: Admitted, status: "True"}]}]}, want: PhaseOnly}
  - {note: moved again, spec: {host: c.example.com}, want: Progressing}
- name: a DeploymentConfig rolls out and times out
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  steps:
  - note: the deployer starts
    spec: {replicas: 1}
    status: {observedGeneration: 1, conditions: [{type: Progressing, status: Unknown}]}
    want: Progressing
  - note: available
    status:
      observedGeneration: 1
      replicas: 1
      updatedReplicas: 1
      availableReplicas: 1
      conditions: [{type: Progressing, status: "True", reason: NewReplicationControllerAvailable}]
    want: Synced
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: timed out
    status: {observedGeneration: 2, conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]}
    want: Error
  - {note: paused, generation: 3, spec: {replicas: 1, paused: true}, want: Suspended}
- name: a Build completes
  apiVersion: build.openshift.io/v1
  kind: Build
  healthy: true
  steps:
  - {note: running, status: {phase: Running}, want: Progressing}
  - {note: complete, status: {phase: Complete}, want: PhaseOnly}
- name: a Build fails
  apiVersion: build.openshift.io/v1
  kind: Build
  steps:
  - {note: failed, status: {phase: Failed, message: cannot fetch the source}, want: Error, stalled: true, detail: cannot fetch}
- name: a tag cannot be imported
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  steps:
  - {note: created, want: Exists}
  - {note: failed, status: {tags: [{tag: "1", conditions: [{type: ImportSuccess, status: "False", reason: NotFound}]}]}, want: Error}
- name: a tag is imported, and is pointed at another image
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  healthy: true
  steps:
  - note: created
    spec: {tags: [{name: stable, generation: 1, from: {kind: DockerImage, name: "example.com/web:1"}}]}
    status: {dockerImageRepository: ""}
    want: NeverSynced
  - {note: imported, status: {tags: [{tag: stable, items: [{generation: 1}]}]}, want: Exists}
  - note: edited
    generation: 2
    spec: {tags: [{name: stable, generation: 2, from: {kind: DockerImage, name: "example.com/web:2"}}]}
    want: Progressing
  - {note: imported again, status: {tags: [{tag: stable, items: [{generation: 2}, {generation: 1}]}]}, want: Exists}
  - {note: a whole repository, generation: 3, spec: {dockerImageRepository: example.com/web}, want: Progressing}
  - {note: checked, metadata: {annotations: {openshift.io/image.dockerRepositoryCheck: "2020-01-01T00:05:00Z"}}, want: Exists}
- name: a cluster operator is installed and degrades
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  steps:
  - note: installing
    status: {conditions: [{type: Available, status: "False"}, &progressing {type: Progressing, status: "True"}]}
    want: Progressing
  - note: available
    status:
      conditions:
      - &available {type: Available, status: "True"}
      - {type: Progressing, status: "False"}
      - {type: Upgradeable, status: "False"}
    want: PhaseOnly
  - {note: degraded, status: {conditions: [*available, {type: Degraded, status: "True"}]}, want: Error}
- name: a cluster is updated
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  steps:
  - note: the release is being fetched
    spec: {desiredUpdate: {version: 4.20.1}}
    status: {observedGeneration: 1, desired: {version: 4.20.0}, history: [{state: Completed}], conditions: [*available]}
    want: Progressing
  - note: updating
    status: {observedGeneration: 1, desired: {version: 4.20.1}, history: [{state: Partial}, {state: Completed}], conditions: [*available]}
    want: Progressing
  - {note: failing, status: {observedGeneration: 1, conditions: [*available, *progressing, {type: Failing, status: "True"}]}, want: Error}
  - note: updated
    status: {observedGeneration: 1, desired: {version: 4.20.1}, history: [{state: Completed}], conditions: [*available]}
    want: Synced
- name: a pool takes a new configuration
  apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  steps:
  - note: updating
    spec: {configuration: {name: b}}
    status: {observedGeneration: 1, machineCount: 2, configuration: {name: a}, conditions: [{type: Updating, status: "True"}]}
    want: Progressing
  - {note: a node fails, status: {observedGeneration: 1, conditions: [{type: NodeDegraded, status: "True"}]}, want: Error}
  - note: updated
    status:
      observedGeneration: 1
      machineCount: 2
      updatedMachineCount: 2
      readyMachineCount: 2
      configuration: {name: b}
      conditions: [{type: Updated, status: "True"}]
    want: Synced
  - {note: paused with a change, generation: 2, spec: {paused: true, configuration: {name: c}}, want: Suspended}
- name: a Project is created
  apiVersion: project.openshift.io/v1
  kind: Project
  healthy: true
  steps:
  - {note: active, generation: 0, status: {phase: Active}, want: PhaseOnly}
- name: an ingress controller is scaled, and given a domain that is taken
  apiVersion: operator.openshift.io/v1
  kind: IngressController
  steps:
  - {note: available, status: {observedGeneration: 1, conditions: [&routerUp {type: Available, status: "True"}]}, want: Synced}
  - {note: scaled, generation: 2, want: GenerationBehind}
  - note: a router is starting
    status: {observedGeneration: 2, conditions: [*routerUp, {type: DeploymentReplicasAllAvailable, status: "False"}]}
    want: Progressing
  - note: refused
    generation: 3
    status: {observedGeneration: 3, conditions: [*routerUp, {type: Admitted, status: "False", reason: Invalid, message: conflicts with default}]}
    want: Error
    detail: conflicts
- name: a DeploymentConfig is rolled out only by hand
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  steps:
  - note: edited
    generation: 2
    spec: {replicas: 1, triggers: []}
    status:
      observedGeneration: 2
      replicas: 1
      updatedReplicas: 1
      availableReplicas: 1
      conditions: [{type: Progressing, status: "True", reason: NewReplicationControllerAvailable}]
    want: NoGeneration
- name: an edit of an ingress controller is admitted beside the previous result
  apiVersion: operator.openshift.io/v1
  kind: IngressController
  steps:
  - note: admitted
    generation: 2
    status: {observedGeneration: 2, conditions: [{type: Available, status: "True"}]}
    want: PhaseOnly
    evidence: {proof: WriteOrder}
