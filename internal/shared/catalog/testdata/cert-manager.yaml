# States that the recordings of this project do not show.
- name: a Certificate is issued by server-side apply
  apiVersion: cert-manager.io/v1
  kind: Certificate
  healthy: true
  steps:
  - note: issued
    status: {revision: 1, conditions: [&ready {type: Ready, status: "True", reason: Ready, observedGeneration: 1}]}
    want: Synced
  - note: success is Issuing=False
    generation: 2
    status:
      conditions:
      - {type: Ready, status: "False", reason: RequestChanged, observedGeneration: 2}
      - &issued {type: Issuing, status: "False", reason: Issued, observedGeneration: 2}
    want: Progressing
  - note: issued again
    status: {conditions: [{type: Ready, status: "True", reason: Ready, observedGeneration: 2}, *issued]}
    want: Synced
- name: an issuance fails and the change is reverted
  apiVersion: cert-manager.io/v1
  kind: Certificate
  steps:
  - note: refused
    generation: 2
    status:
      conditions:
      - {type: Ready, status: "False", reason: RequestChanged, observedGeneration: 2}
      - &refused {type: Issuing, status: "False", reason: Failed, message: the order is invalid, observedGeneration: 2}
    want: Error
    detail: order is invalid
  - {note: reverted, generation: 3, want: GenerationBehind}
  - note: the Secret matches again, and the failure stays listed
    status: {conditions: [{type: Ready, status: "True", reason: Ready, observedGeneration: 3}, *refused]}
    want: Synced
- name: a renewal fails
  apiVersion: cert-manager.io/v1
  kind: Certificate
  steps:
  - note: renewing
    status: {conditions: [*ready, {type: Issuing, status: "True", reason: Renewing, observedGeneration: 1}]}
    want: Progressing
  - note: Ready stays True
    status: {conditions: [*ready, {type: Issuing, status: "False", reason: Failed, message: rate limited, observedGeneration: 1}]}
    want: Error
    detail: rate limited
- name: a CA issuer is applied with the Certificate that writes its Secret
  apiVersion: cert-manager.io/v1
  kind: Issuer
  also: [ClusterIssuer]
  healthy: true
  steps:
  - note: no Secret yet
    status: {conditions: [{type: Ready, status: "False", reason: ErrGetKeyPair, observedGeneration: 1}]}
    want: Progressing
  - {note: verified, status: {conditions: [{type: Ready, status: "True", reason: KeyPairVerified, observedGeneration: 1}]}, want: Synced}
- name: an ACME issuer is refused and corrected
  apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  steps:
  - note: refused
    status: {conditions: [{type: Ready, status: "False", reason: ErrRegisterACMEAccount, observedGeneration: 1}]}
    want: Error
  - {note: corrected, generation: 2, want: GenerationBehind}
  - note: registered
    status: {conditions: [{type: Ready, status: "True", reason: ACMEAccountRegistered, observedGeneration: 2}]}
    want: Synced
- name: a request is approved and signed
  apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  healthy: true
  steps:
  - note: pending
    status: {conditions: [&approved {type: Approved, status: "True"}, {type: Ready, status: "False", reason: Pending}]}
    want: Progressing
  - {note: signed, status: {conditions: [*approved, {type: Ready, status: "True", reason: Issued}]}, want: PhaseOnly}
- name: a request is denied
  apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  steps:
  - {note: denied, status: {conditions: [{type: Denied, status: "True", reason: policy.cert-manager.io}]}, want: Error, stalled: true}
- name: an order is validated
  apiVersion: acme.cert-manager.io/v1
  kind: Order
  healthy: true
  steps:
  - {note: pending, status: {state: pending}, want: Progressing}
  - {note: may be finalized, status: {state: ready}, want: Progressing}
  - {note: valid, status: {state: valid}, want: PhaseOnly}
- name: a challenge is refused
  apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  steps:
  - {note: self check, status: {state: pending, reason: Waiting for DNS-01 challenge propagation}, want: Progressing, detail: DNS-01}
  - {note: refused, status: {state: invalid, reason: no TXT record}, want: Error, stalled: true, detail: no TXT record}
