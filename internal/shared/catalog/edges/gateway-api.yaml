# The CRDs fill in the group and the kind of each reference.
entries:
- group: gateway.networking.k8s.io
  kinds: [GRPCRoute, HTTPRoute, TCPRoute, TLSRoute, UDPRoute]
  edges:
  - {each: spec.parentRefs, <<: &reference {type: Needs, group: "{group}", kind: "{kind}", namespace: "{namespace}", name: "{name}"}}
  - {each: spec.rules.backendRefs, when: [{field: weight, values: ["0"], not: true}], <<: *reference}
  - {each: spec.rules.filters.extensionRef, <<: *reference}
  - {each: spec.rules.filters.requestMirror.backendRef, doubtful: true, <<: *reference}
- group: gateway.networking.k8s.io
  kinds: [Gateway]
  edges:
  - {type: Needs, group: gateway.networking.k8s.io, kind: GatewayClass, name: "{spec.gatewayClassName}"}
  - {each: spec.listeners.tls.certificateRefs|spec.infrastructure.parametersRef, <<: *reference}
- group: gateway.networking.k8s.io
  kinds: [ListenerSet]
  edges:
  - {each: spec.parentRef|spec.listeners.tls.certificateRefs, <<: *reference}
- group: gateway.networking.k8s.io
  kinds: [GatewayClass]
  edges:
  - {each: spec.parametersRef, <<: *reference}
- group: gateway.networking.k8s.io
  kinds: [BackendTLSPolicy]
  edges:
  - {each: spec.validation.caCertificateRefs, <<: *reference}
