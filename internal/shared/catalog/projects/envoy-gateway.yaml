title: Envoy Gateway
entries:
- group: gateway.envoyproxy.io
  kinds: [BackendTrafficPolicy, ClientTrafficPolicy, EnvoyExtensionPolicy, SecurityPolicy]
  proof: Generation
  notes: ["A policy whose target does not exist may get no status, and then stays unsynced."]
  rules: &accepted
    generation: {from: Conditions}
    failed:
    - &refused {some: status.ancestors, condition: Accepted, status: "False"}
    synced:
    - {every: status.ancestors, condition: Accepted}
- group: gateway.envoyproxy.io
  kinds: [EnvoyProxy]
  proof: Generation
  mayNeverReport: true
  notes: ["It gets a status only in newer releases, and only while a Gateway or GatewayClass uses it."]
  rules: *accepted
- group: gateway.envoyproxy.io
  kinds: [EnvoyPatchPolicy]
  proof: Generation
  rules:
    generation: {from: Conditions}
    failed:
    - *refused
    - {some: status.ancestors, condition: Programmed, status: "False"}
    synced:
    - {every: status.ancestors, condition: Accepted, and: [{condition: Programmed}]}
- group: gateway.envoyproxy.io
  kinds: [Backend]
  proof: Generation
  mayNeverReport: true
  notes: ["It may get no status until a route or a policy uses it."]
  rules:
    generation: {from: Conditions}
    # Acceptance and refusal have different types, Accepted and Invalid, so neither replaces the other. Which
    # has which depends on the release, and only the status tells.
    failed:
    - some: status.conditions
      field: type
      values: [Accepted, Invalid]
      and:
      - {field: status, values: ["False"]}
      - {field: observedGeneration, atLeast: self.metadata.generation}
      generationPath: observedGeneration
      detail: "{message}"
    synced:
    - {condition: Accepted, or: [{condition: Invalid}]}
- group: gateway.envoyproxy.io
  kinds: [HTTPRouteFilter]
  proof: Existence
