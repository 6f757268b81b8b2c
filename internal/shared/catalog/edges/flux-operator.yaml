entries:
- group: fluxcd.controlplane.io
  kinds: [FluxInstance, ResourceSet]
  refresh: {annotation: reconcile.fluxcd.io/requestedAt, value: now}
  edges:
  - {type: Deploys, each: status.inventory.entries, inventoryID: "{id}"}
- group: fluxcd.controlplane.io
  kinds: [ResourceSet]
  edges:
  - {type: Needs, each: spec.dependsOn, group: "{apiVersion}", kind: "{kind}", namespace: "{namespace}", name: "{name}"}
  - {type: Needs, each: spec.inputsFrom, group: fluxcd.controlplane.io, kind: ResourceSetInputProvider, name: "{name}"}
