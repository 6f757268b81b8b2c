title: KubeVirt and CDI
entries:
- group: kubevirt.io
  kinds: [VirtualMachine]
  proof: Generation
  notes:
  - A change of the template is synced only once the machine has restarted with it, even one that is applied live.
  - A machine that waits for a node or for a claim is progressing.
  - A stopped machine reports no generation, and is judged by its phase.
  rules:
    # The number is that of the running instance, and stands still while there is none.
    generation:
      successOnly: true
      except: [{field: status.created, not: true}]
    suspended:
    - {field: status.printableStatus, values: [Paused]}
    failed:
    - {condition: Failure}
    - {field: status.printableStatus, values: [CrashLoopBackOff, ErrImagePull, ImagePullBackOff, DataVolumeError]}
    working:
    - {condition: RestartRequired}
    - field: spec.runStrategy
      values: [Halted]
      or: [{field: spec.running, values: ["false"]}]
      and: [{field: status.printableStatus, values: [Running, Migrating]}]
      detail: The machine has not stopped yet.
    - field: spec.runStrategy
      values: [Always]
      or: [{field: spec.running}]
      and: [{field: status.printableStatus, values: [Stopped]}]
      detail: The machine has not started yet.
    # With these two, Stopped is the end of a run only once the controller has taken up the strategy.
    - field: spec.runStrategy
      values: [Once, RerunOnFailure]
      and:
      - {field: status.printableStatus, values: [Stopped]}
      - {field: status.runStrategy, equals: spec.runStrategy, not: true}
      detail: The machine has not started yet.
    synced:
    - {field: status.printableStatus, values: [Running, Migrating, Stopped]}
    - {field: status.printableStatus, values: [Stopped], or: [{condition: Ready}]}
    detail: "{status.printableStatus}"
- group: kubevirt.io
  kinds: [VirtualMachineInstance]
  proof: State
  rules:
    suspended:
    - {condition: Paused}
    failed:
    - {field: status.phase, values: [Failed], proves: Ended}
    synced:
    - {field: status.phase, values: [Running, Succeeded]}
    - {field: status.phase, values: [Succeeded], proves: Ended, or: [{condition: Ready}]}
    detail: "{status.phase}"
- group: kubevirt.io
  kinds: [VirtualMachineInstanceMigration]
  proof: State
  rules:
    failed:
    - {field: status.phase, values: [Failed], proves: Ended}
    synced:
    - {field: status.phase, values: [Succeeded], proves: Ended}
    detail: "{status.phase}"
- group: kubevirt.io
  kinds: [KubeVirt]
  proof: Generation
  rules:
    # The number is written only once every component is ready.
    generation: {successOnly: true}
    failed:
    - {condition: Synchronized, status: "False"}
    # Degraded is also True during an upgrade.
    - {condition: Degraded, and: [{condition: Progressing, status: "False"}]}
    working:
    - {condition: Progressing}
    synced: &deployed
    - {condition: Available}
    - {field: status.phase, values: [Deployed]}
    detail: "{status.phase}"
- group: cdi.kubevirt.io
  kinds: [CDI]
  proof: State
  notes: ["A component that is not ready is progressing, since the status does not tell a rollout from a fault."]
  rules:
    failed:
    - {condition: Degraded, reasons: [ConfigError]}
    - {field: status.phase, values: [Error]}
    working:
    - {condition: Progressing}
    - {condition: Degraded, detail: Not all of its Deployments are ready.}
    synced: *deployed
    detail: "{status.phase}"
- group: cdi.kubevirt.io
  kinds: [DataVolume]
  proof: State
  notes: ["A volume that waits for its first consumer or for an upload is Progressing until that comes."]
  rules:
    suspended:
    - {field: status.phase, values: [Paused]}
    failed:
    - {field: status.phase, values: [Failed]}
    # A failing import keeps its phase while its pod is restarted.
    - condition: Running
      status: "False"
      reasons: [Error, CrashLoopBackOff, ImagePullFailed]
      and: [{field: status.phase, except: [Succeeded]}]
    synced:
    - {field: status.phase, values: [Succeeded], proves: Ended}
    detail: "{status.phase}"
- group: cdi.kubevirt.io
  kinds: [DataSource]
  proof: State
  rules:
    synced:
    - {condition: Ready}
- group: cdi.kubevirt.io
  kinds: [DataImportCron]
  proof: State
  rules:
    working:
    - {condition: Progressing}
    synced:
    - {condition: UpToDate}
