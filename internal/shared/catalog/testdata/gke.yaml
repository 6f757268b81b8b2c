- name: a certificate is provisioned, and a domain is added
  apiVersion: networking.gke.io/v1
  kind: ManagedCertificate
  steps:
  - note: DNS is not in place
    spec: {domains: [shop.example]}
    status: {certificateStatus: Provisioning, domainStatus: [{domain: shop.example, status: FailedNotVisible}]}
    want: Progressing
    detail: FailedNotVisible
  - {note: active, status: {certificateStatus: Active, domainStatus: [{domain: shop.example, status: Active}]}, want: PhaseOnly}
  - {note: changed, generation: 2, spec: {domains: [shop.example, store.example]}, want: Progressing}
  - note: a CAA record forbids it
    status: {certificateStatus: Provisioning, domainStatus: [{domain: store.example, status: FailedCaaForbidden}]}
    want: Error
    detail: store.example
