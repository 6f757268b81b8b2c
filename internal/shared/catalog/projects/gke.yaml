title: Google Kubernetes Engine
entries:
- group: networking.gke.io
  kinds: [ManagedCertificate]
  proof: State
  notes: ["It is provisioned only once an Ingress uses it, which can take an hour."]
  rules:
    generation: {from: None}
    failed:
    - {field: status.certificateStatus, values: ["ProvisioningFailed*", RenewalFailed]}
    # FailedNotVisible is normal until DNS and the load balancer are in place.
    - {some: status.domainStatus, field: status, values: [FailedCaaForbidden, FailedRateLimited], detail: "{domain}: {status}"}
    working:
    - {some: status.domainStatus, field: status, except: [Active], detail: "{domain}: {status}"}
    synced:
    - {field: status.certificateStatus, values: [Active]}
    - expression: |-
        self.?spec.?domains.orValue([]).all(domain, self.?status.?domainStatus.orValue([]).exists(known, known.domain == domain))
      detail: the certificate does not cover every domain yet
      proves: Comparison
    detail: "{status.certificateStatus}"
