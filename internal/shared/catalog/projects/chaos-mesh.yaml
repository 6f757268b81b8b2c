title: Chaos Mesh
entries:
- group: chaos-mesh.org
  kinds: [AWSChaos, AzureChaos, BlockChaos, DNSChaos, GCPChaos, HTTPChaos, IOChaos, JVMChaos, KernelChaos, NetworkChaos,
    PhysicalMachineChaos, PodChaos, StressChaos, TimeChaos]
  proof: State
  notes: ["It is synced while its fault is injected into every target, and again once all have recovered at its end."]
  rules:
    generation: {from: None}
    suspended:
    - field: metadata.annotations.experiment\.chaos-mesh\.org/pause
      values: ["true"]
      detail: the annotation experiment.chaos-mesh.org/pause is set
    failed:
    - some: status.experiment.containerRecords
      expression: size(entry.?events.orValue([])) > 0 && entry.events[size(entry.events) - 1].?type.orValue("") == "Failed"
      detailExpression: entry.events[size(entry.events) - 1].message
    # AllRecovered is also True before the first injection.
    working:
    - {field: status.experiment.desiredPhase, values: [Run], and: [{condition: AllInjected, not: true}], detail: injecting}
    - {field: status.experiment.desiredPhase, values: [Stop], and: [{condition: AllRecovered, not: true}], detail: recovering}
    synced:
    - {condition: Selected, detail: no target has been selected}
    - {field: status.experiment.desiredPhase, present: true}
- group: chaos-mesh.org
  kinds: [PhysicalMachine, Schedule]
  proof: Existence
