title: Gateway API
entries:
- group: gateway.networking.k8s.io
  kinds: [GatewayClass]
  proof: Generation
  rules: &accepted
    generation: {from: Conditions}
    failed:
    - {condition: Accepted, status: "False", except: [Pending, Waiting]}
    synced:
    - {condition: Accepted}
- group: gateway.networking.k8s.io
  kinds: [Gateway, ListenerSet]
  proof: Generation
  notes: &listenerNotes
  - A listener's missing certificate is an error, unless an annotation asks cert-manager to issue it.
  rules: &listeners
    generation: {from: Conditions}
    failed:
    - condition: Accepted
      status: "False"
      except: [Pending, NotReconciled, ListenersNotValid]
    - some: status.listeners
      condition: Conflicted
    - some: status.listeners
      condition: ResolvedRefs
      status: "False"
      or: [{condition: Accepted, status: "False", except: [Pending]}]
      and:
      - &noCertificateOnItsWay
        expression: |-
          !["cert-manager.io/issuer", "cert-manager.io/cluster-issuer"].exists(key, self.metadata.?annotations[?key].hasValue()) ||
          !self.status.?listeners.orValue([]).exists(listener,
            listener.?conditions.orValue([]).exists(c, c.?reason.orValue("") == "InvalidCertificateRef"))
    - condition: Accepted
      status: "*"
      reasons: [ListenersNotValid]
      or:
      - {condition: ResolvedRefs, status: "False"}
      # Programmed is False for other reasons while the proxy starts or waits for an address.
      - {condition: Programmed, status: "False", reasons: [Invalid]}
      and: [*noCertificateOnItsWay]
    # Without a requested address, this reason can only be about one that is still being provisioned.
    - condition: Programmed
      status: "False"
      reasons: [AddressNotUsable]
      and:
      - {field: spec.addresses, present: true}
      # It is also given until the Gateway's Service exists. Istio then says so, and Envoy Gateway repeats the addresses.
      - expression: |-
          !self.status.conditions.exists(c, c.?message.orValue("").matches('hostname "[^"]+" not found$')) &&
          !self.spec.addresses.all(wanted, self.status.?addresses.orValue([]).exists(given, given.?value == wanted.?value))
    # A Gateway is Programmed as soon as one of its listeners works.
    working:
    - some: status.listeners
      condition: ResolvedRefs
      status: "False"
      or:
      - {condition: Accepted, status: "False"}
      - {condition: Accepted, status: Unknown}
      - {condition: Programmed, status: "False"}
      - {condition: Programmed, status: Unknown}
    # Scheduled and Ready are the names in older releases.
    synced:
    - {condition: Accepted|Scheduled}
    - {condition: Programmed|Ready}
- group: gateway.networking.x-k8s.io
  kinds: [XListenerSet]
  proof: Generation
  notes: *listenerNotes
  rules: *listeners
- group: gateway.networking.k8s.io
  kinds: [GRPCRoute, HTTPRoute, TCPRoute, TLSRoute, UDPRoute]
  proof: Generation
  notes:
  - A parent that does not exist never reports, so its route stays progressing.
  - Where two controllers report on one parent, the first to see a new generation answers for it.
  rules:
    generation: {from: Conditions}
    failed:
    - some: status.parents
      where: &currentParent route.isCurrentParent(self, entry)
      condition: Accepted
      status: "False"
      except: [Pending, NoReadyListeners, GatewayNotProgrammed]
      or:
      - {condition: ResolvedRefs, status: "False", except: [EndpointsNotFound]}
      - {condition: PartiallyInvalid}
    synced:
    - every: status.parents
      where: *currentParent
      condition: Accepted
      and:
      - {condition: ResolvedRefs, ifPresent: true}
      # Some controllers accept a route first and report on their data plane later.
      - {condition: Programmed|Reconciled, ifPresent: true}
    - expression: route.allParentsReport(self)
      detail: a parent in spec.parentRefs has not reported; check that it exists and has a controller
- group: gateway.networking.k8s.io
  kinds: [BackendTLSPolicy]
  proof: Generation
  mayNeverReport: true
  notes: &policyNotes
  - It gets no status until a route uses its target.
  - An entry that an uninstalled controller left in the status keeps it from being synced.
  rules: &policy
    generation: {from: Conditions}
    failed:
    - some: status.ancestors
      where: &currentAncestor policy.isCurrentAncestor(self, entry)
      condition: Accepted
      status: "False"
      except: [Pending]
      or: [{condition: ResolvedRefs, status: "False"}]
    synced:
    - every: status.ancestors
      where: *currentAncestor
      condition: Accepted
      and: [{condition: ResolvedRefs, ifPresent: true}]
- group: gateway.networking.x-k8s.io
  kinds: [XBackendTrafficPolicy]
  proof: Generation
  mayNeverReport: true
  notes: *policyNotes
  rules: *policy
- group: gateway.networking.x-k8s.io
  kinds: [XBackend]
  proof: Generation
  mayNeverReport: true
  notes: ["It gets no status until a route uses it."]
  rules:
    generation: {from: Conditions}
    failed:
    - {some: status.parents, condition: Accepted, status: "False", except: [Pending]}
    synced:
    - {every: status.parents, condition: Accepted}
- group: gateway.networking.x-k8s.io
  kinds: [XMesh]
  proof: Generation
  rules: *accepted
- group: gateway.networking.k8s.io
  kinds: [ReferenceGrant]
  proof: Existence
