title: cert-manager
entries:
- group: cert-manager.io
  kinds: [Certificate]
  proof: Generation
  notes: ["A failed renewal is an error even while the stored certificate is still valid."]
  rules:
    generation: {from: Conditions}
    # Ready describes the stored Secret, and is False before and after every healthy issuance. A failed
    # issuance is Issuing=False.
    failed:
    - condition: Issuing
      status: "False"
      except: [Issued]
      and: [{condition: Ready, not: true}]
    # An old failure stays in the list when the spec goes back to what the Secret holds, so beside
    # Ready=True only a current one counts.
    - some: status.conditions
      field: type
      values: [Issuing]
      and:
      - {field: status, values: ["False"]}
      - {field: reason, except: [Issued]}
      - {field: observedGeneration, atLeast: self.metadata.generation}
      generationPath: observedGeneration
      detail: "{message}"
    working:
    - {condition: Issuing}
    synced:
    - {condition: Ready}
- group: cert-manager.io
  kinds: [ClusterIssuer, Issuer]
  proof: Generation
  notes: ["A CA issuer whose Secret cannot be read is progressing, since a Certificate may be about to write it."]
  rules:
    generation: {from: Conditions}
    failed:
    - {condition: Ready, status: "False", reasons: ["Err*", "*Error", "Invalid*", "*Failed"], except: [ErrGetKeyPair]}
    synced:
    - {condition: Ready}
- group: cert-manager.io
  kinds: [CertificateRequest]
  proof: State
  rules:
    generation: {from: None}
    failed:
    - {condition: Denied, final: true, proves: Ended}
    - {condition: InvalidRequest, final: true, proves: Ended}
    - {condition: Ready, status: "False", reasons: [Failed, Denied], final: true, proves: Ended}
    synced:
    - {condition: Ready, proves: Ended}
- group: acme.cert-manager.io
  kinds: [Challenge, Order]
  proof: State
  rules:
    generation: {from: None}
    failed:
    - {field: status.state, values: [invalid, expired, errored], final: true, proves: Ended}
    # The state "ready" only means that the order may be finalized.
    synced:
    - {field: status.state, values: [valid], proves: Ended}
    detail: "{status.reason|status.state}"
