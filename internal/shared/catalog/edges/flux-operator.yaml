entries:
- group: fluxcd.controlplane.io
  kinds: [FluxInstance, ResourceSet, ResourceSetInputProvider]
  refresh: {annotation: reconcile.fluxcd.io/requestedAt, value: now}
- group: fluxcd.controlplane.io
  kinds: [FluxInstance, ResourceSet]
  edges:
  - {type: Deploys, each: status.inventory.entries, inventoryID: "{id}"}
- group: fluxcd.controlplane.io
  kinds: [ResourceSet]
  edges:
  - {type: Needs, each: spec.dependsOn, group: "{apiVersion}", kind: "{kind}", namespace: "{namespace}", name: "{name}"}
  - {type: Needs, each: spec.inputsFrom, group: fluxcd.controlplane.io, kind: ResourceSetInputProvider, name: "{name}"}
- group: fluxcd.controlplane.io
  kinds: [ResourceSetInputProvider]
  edges:
  - {type: Needs, each: spec.secretRef|spec.certSecretRef, kind: Secret, name: "{name}"}
