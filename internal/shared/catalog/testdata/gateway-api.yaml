- name: a class is refused and corrected
  apiVersion: gateway.networking.k8s.io/v1
  kind: GatewayClass
  steps: &acceptance
  - {note: the default status, status: {conditions: [{type: Accepted, status: Unknown, reason: Pending}]}, want: Progressing}
  - note: refused
    status: {conditions: [{type: Accepted, status: "False", reason: InvalidParameters, observedGeneration: 1}]}
    want: Error
  - {note: corrected, generation: 2, want: GenerationBehind}
  - {note: accepted, status: {conditions: [&accepted2 {type: Accepted, status: "True", observedGeneration: 2}]}, want: Synced}
- {name: a mesh is refused and corrected, apiVersion: gateway.networking.x-k8s.io/v1alpha1, kind: XMesh, steps: *acceptance}
- name: a Gateway waits for its address, its proxy and its certificate
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  also: [ListenerSet]
  healthy: true
  steps: &provisioning
  - note: the default status
    metadata: {annotations: {cert-manager.io/cluster-issuer: acme}}
    status: {conditions: [{type: Accepted, status: Unknown, reason: Pending}, {type: Programmed, status: Unknown, reason: Pending}]}
    want: Progressing
  - note: no address
    status:
      conditions:
      - &accepted1 {type: Accepted, status: "True", observedGeneration: 1}
      - {type: Programmed, status: "False", reason: AddressNotAssigned, observedGeneration: 1}
    want: Progressing
  - note: programmed, while the certificate of one listener is being issued
    status: &noCertificate
      conditions: &working [*accepted1, &programmed1 {type: Programmed, status: "True", observedGeneration: 1}]
      listeners:
      - &http {name: http, conditions: *working}
      - name: https
        conditions:
        - {type: ResolvedRefs, status: "False", reason: InvalidCertificateRef, message: Secret web-tls not found, observedGeneration: 1}
        - {type: Programmed, status: "False", reason: Invalid, observedGeneration: 1}
    want: Progressing
    detail: web-tls
  - {note: issued, status: {conditions: *working, listeners: [*http, {name: https, conditions: *working}]}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - {note: accepted before it is programmed, status: {conditions: [*accepted2, *programmed1]}, want: GenerationBehind}
  - {note: programmed, status: {conditions: [*accepted2, {type: Programmed, status: "True", observedGeneration: 2}]}, want: Synced}
- name: an experimental listener set waits likewise
  apiVersion: gateway.networking.x-k8s.io/v1alpha1
  kind: XListenerSet
  healthy: true
  steps: *provisioning
- name: controllers differ in which conditions they write
  apiVersion: gateway.networking.k8s.io/v1beta1
  kind: Gateway
  steps:
  - note: a listener is pending
    status:
      conditions: *working
      listeners: [{name: http, conditions: [{type: Programmed, status: Unknown, reason: Pending, observedGeneration: 1}]}]
    want: Progressing
  - {note: it never gets Accepted, status: {conditions: *working, listeners: [{name: http, conditions: [*programmed1]}]}, want: Synced}
  - note: an older release
    status: {conditions: [{type: Scheduled, status: "True", observedGeneration: 1}, {type: Ready, status: "True", observedGeneration: 1}]}
    want: Synced
- name: a Gateway fails in each way
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  steps:
  - {note: nothing will issue the certificate, status: *noCertificate, want: Error, detail: web-tls}
  - note: listeners conflict
    status:
      conditions: *working
      listeners: [*http, {name: tcp, conditions: [{type: Conflicted, status: "True", reason: ProtocolConflict, observedGeneration: 1}]}]
    want: Error
  - {note: an address is requested, generation: 2, spec: {addresses: [{value: 192.0.2.7}]}, want: GenerationBehind}
  - note: it is taken
    status: {conditions: [*accepted2, {type: Programmed, status: "False", reason: AddressNotUsable, observedGeneration: 2}]}
    want: Error
- name: Istio gives a Gateway the address that it asks for
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  healthy: true
  steps:
  - note: its Service does not exist yet
    spec: {addresses: &requested [{type: IPAddress, value: 192.0.2.7}]}
    status:
      conditions:
      - &acceptedFirst {type: Accepted, status: "True", reason: Accepted, observedGeneration: 1}
      - type: Programmed
        status: "False"
        reason: AddressNotUsable
        message: 'Failed to assign to any requested addresses: hostname "front-istio.shop.svc.cluster.local" not found'
        observedGeneration: 1
    want: Progressing
  - &addressed {note: programmed, status: {addresses: *requested, conditions: *working}, want: Synced}
- name: Envoy Gateway gives a Gateway the address that it asks for
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  healthy: true
  steps:
  - note: its Service does not exist yet
    spec: {addresses: *requested}
    status:
      addresses: *requested
      conditions: [*acceptedFirst, {type: Programmed, status: "False", reason: AddressNotUsable, observedGeneration: 1}]
    want: Progressing
  - *addressed
- name: a route is attached to a second Gateway
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  also: [GRPCRoute, TCPRoute, TLSRoute, UDPRoute]
  healthy: true
  steps:
  - {note: created, metadata: {namespace: shop}, spec: {parentRefs: [&front {name: front}]}, want: NeverSynced}
  - note: accepted by a controller that fills in the namespace
    status:
      parents:
      - &front1
        parentRef: {name: front, namespace: shop, kind: Gateway}
        conditions: [*accepted1, {type: ResolvedRefs, status: "True", observedGeneration: 1}]
    want: Synced
  - {note: changed, generation: 2, spec: {parentRefs: [*front, &back {name: back, namespace: edge}]}, want: Progressing}
  - note: only the new parent has reported
    status:
      parents:
      - *front1
      - &back2 {parentRef: *back, conditions: &attached2 [*accepted2, {type: ResolvedRefs, status: "True", observedGeneration: 2}]}
    want: Progressing
    detail: has not reported
  - {note: both have, status: {parents: [&front2 {parentRef: *front, conditions: *attached2}, *back2]}, want: Synced}
- name: a route fails and is corrected
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  steps:
  - note: its Service is missing
    spec: {parentRefs: [*front, *back]}
    status:
      parents:
      - parentRef: *front
        conditions:
        - *accepted1
        - {type: ResolvedRefs, status: "False", reason: BackendNotFound, message: Service wbe not found, observedGeneration: 1}
    want: Error
    detail: Service wbe
  - {note: corrected, generation: 2, want: GenerationBehind}
  - note: one parent does not allow it
    status:
      parents:
      - *front2
      - {parentRef: *back, conditions: [{type: Accepted, status: "False", reason: NotAllowedByListeners, observedGeneration: 2}]}
    want: Error
  - note: that parent is removed, and its entry lingers
    generation: 3
    spec: {parentRefs: [*front]}
    status:
      parents:
      - {parentRef: *front, conditions: [{type: Accepted, status: "True", observedGeneration: 3}]}
      - {parentRef: *back, conditions: [{type: Accepted, status: "False", reason: NotAllowedByListeners, observedGeneration: 2}]}
    want: Synced
- name: a policy is refused and corrected
  apiVersion: gateway.networking.k8s.io/v1
  kind: BackendTLSPolicy
  steps: &policy
  - {note: no route uses its target, status: {ancestors: []}, want: NeverSynced}
  - note: refused
    status:
      ancestors:
      - &conflicted {ancestorRef: *back, conditions: [{type: Accepted, status: "False", reason: Conflicted, observedGeneration: 1}]}
    want: Error
  - {note: retargeted, generation: 2, want: GenerationBehind}
  - {note: the old ancestor lingers, status: {ancestors: [*conflicted, {ancestorRef: *front, conditions: [*accepted2]}]}, want: Synced}
  - note: another controller has not seen the change
    status:
      ancestors:
      - {ancestorRef: *front, controllerName: example.com/a, conditions: [*accepted2]}
      - {ancestorRef: *back, controllerName: example.com/b, conditions: [*accepted1]}
    want: GenerationBehind
- name: a traffic policy is refused and corrected
  apiVersion: gateway.networking.x-k8s.io/v1alpha1
  kind: XBackendTrafficPolicy
  steps: *policy
- name: a backend is accepted and changed
  apiVersion: gateway.networking.x-k8s.io/v1alpha1
  kind: XBackend
  steps:
  - {note: accepted, status: {parents: [{parentRef: *front, conditions: [*accepted1]}]}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
