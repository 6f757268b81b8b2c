- name: a machine is started, changed and stopped
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  healthy: true
  steps:
  - note: halted
    spec: {runStrategy: Halted}
    status: {printableStatus: Stopped, conditions: &noInstance [{type: Ready, status: "False", reason: VMINotExists}]}
    want: PhaseOnly
  - {note: asked to start, generation: 2, spec: {runStrategy: Always}, want: Progressing}
  - {note: waiting for a claim, status: {created: true, observedGeneration: 2, printableStatus: ErrorPvcNotFound}, want: Progressing}
  - {note: waiting for a node, status: {created: true, observedGeneration: 2, printableStatus: ErrorUnschedulable}, want: Progressing}
  - note: running
    status: {created: true, observedGeneration: 2, printableStatus: Running, conditions: &ready [{type: Ready, status: "True"}]}
    want: Synced
  - {note: template changed, generation: 3, want: GenerationBehind}
  - note: needs a restart
    status:
      created: true
      observedGeneration: 2
      desiredGeneration: 3
      printableStatus: Running
      conditions: [{type: Ready, status: "True"}, {type: RestartRequired, status: "True", message: a restart is needed}]
    want: GenerationBehind
    detail: restart is needed
  - {note: restarted, status: {created: true, observedGeneration: 3, printableStatus: Running, conditions: *ready}, want: Synced}
  - note: asked to stop, which leaves the template as it is
    generation: 4
    spec: {runStrategy: Halted}
    status: {created: true, observedGeneration: 4, printableStatus: Running, conditions: *ready}
    want: Progressing
  - {note: stopped, generation: 5, status: {observedGeneration: 4, printableStatus: Stopped, conditions: *noInstance}, want: PhaseOnly}
- name: a machine that runs once cannot start at first
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  steps:
  - {note: not seen yet, spec: {runStrategy: Once}, status: {printableStatus: Stopped}, want: Progressing}
  - {note: no image, status: {created: true, observedGeneration: 1, printableStatus: ImagePullBackOff}, want: Error}
  - {note: paused, status: {created: true, observedGeneration: 1, printableStatus: Paused}, want: Suspended}
  - {note: finished, status: {created: true, observedGeneration: 1, runStrategy: Once, printableStatus: Stopped}, want: Synced}
- name: an instance boots and fails
  apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstance
  steps:
  - {note: booting, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}, want: Progressing}
  - {note: ready, status: {phase: Running, conditions: *ready}, want: PhaseOnly}
  - {note: failed, status: {phase: Failed}, want: Error}
- name: a migration succeeds
  apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstanceMigration
  healthy: true
  steps:
  - {note: running, status: {phase: Running}, want: Progressing}
  - {note: done, status: {phase: Succeeded}, want: PhaseOnly}
- name: KubeVirt is upgraded and then fails
  apiVersion: kubevirt.io/v1
  kind: KubeVirt
  steps:
  - note: deployed
    status:
      observedGeneration: 1
      phase: Deployed
      conditions: &deployed [{type: Available, status: "True"}, {type: Progressing, status: "False"}, {type: Degraded, status: "False"}]
    want: Synced
  - note: upgrading
    generation: 2
    status:
      observedGeneration: 1
      phase: Deployed
      conditions: &upgrading [{type: Available, status: "True"}, {type: Progressing, status: "True"}, {type: Degraded, status: "True"}]
    want: GenerationBehind
  - note: failed, under the number of the last success
    status: {observedGeneration: 1, phase: Deployed, conditions: [{type: Synchronized, status: "False", reason: DeploymentFailed}]}
    want: Error
- name: CDI is upgraded, changed and misconfigured
  apiVersion: cdi.kubevirt.io/v1beta1
  kind: CDI
  steps:
  - {note: upgrading, status: {phase: Upgrading, conditions: *upgrading}, want: Progressing}
  - {note: deployed, status: {phase: Deployed, conditions: *deployed}, want: PhaseOnly}
  - note: a Deployment rolls out
    generation: 2
    status:
      phase: Deployed
      conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False"}, {type: Degraded, status: "True"}]
    want: Progressing
  - note: misconfigured
    status:
      phase: Error
      conditions:
      - {type: Available, status: "False"}
      - {type: Progressing, status: "False"}
      - {type: Degraded, status: "True", reason: ConfigError}
    want: Error
- name: an import fails and then succeeds
  apiVersion: cdi.kubevirt.io/v1beta1
  kind: DataVolume
  steps:
  - {note: no consumer, status: {phase: WaitForFirstConsumer, conditions: [{type: Running, status: "False"}]}, want: Progressing}
  - {note: the pod fails, status: {phase: ImportInProgress, conditions: [{type: Running, status: "False", reason: Error}]}, want: Error}
  - {note: done, status: {phase: Succeeded, conditions: [{type: Running, status: "False", reason: Completed}]}, want: PhaseOnly}
- name: a data source waits for its volume
  apiVersion: cdi.kubevirt.io/v1beta1
  kind: DataSource
  healthy: true
  steps:
  - {note: waiting, status: {conditions: [{type: Ready, status: "False", reason: NotFound}]}, want: Progressing}
  - {note: ready, status: {conditions: *ready}, want: PhaseOnly}
- name: a scheduled import runs
  apiVersion: cdi.kubevirt.io/v1beta1
  kind: DataImportCron
  healthy: true
  steps:
  - {note: importing, status: {conditions: [{type: Progressing, status: "True"}, {type: UpToDate, status: "False"}]}, want: Progressing}
  - {note: done, status: {conditions: [{type: Progressing, status: "False"}, {type: UpToDate, status: "True"}]}, want: PhaseOnly}
