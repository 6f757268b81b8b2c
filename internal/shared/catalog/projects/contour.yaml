title: Contour
entries:
- group: projectcontour.io
  kinds: [HTTPProxy]
  proof: Generation
  notes: ["A missing TLS Secret is an error, even while its certificate is being issued."]
  rules:
    generation: {from: Conditions}
    failed:
    # An orphaned proxy waits for a root proxy to include it.
    - condition: Valid
      status: "False"
      and: [{field: status.currentStatus, except: [orphaned], ifPresent: true}]
      detail: &cause "{status.conditions.errors.message|status.description}"
    working:
    - {condition: Valid, status: "False", detail: *cause}
    synced:
    - {condition: Valid}
    detail: "{status.description}"
- group: projectcontour.io
  kinds: [ExtensionService]
  proof: Generation
  rules:
    generation: {from: Conditions}
    failed:
    - {condition: Valid, status: "False", detail: "{status.conditions.errors.message|status.conditions.message}"}
    synced:
    - {condition: Valid}
- group: projectcontour.io
  kinds: [ContourConfiguration, ContourDeployment, TLSCertificateDelegation]
  proof: Existence
