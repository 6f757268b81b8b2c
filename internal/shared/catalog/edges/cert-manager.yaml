entries:
- group: cert-manager.io
  kinds: [Certificate]
  edges:
  - {type: Produces, kind: Secret, name: "{spec.secretName}"}
  - {each: spec.issuerRef, <<: &issuer {type: Needs, group: "{group|'cert-manager.io'}", kind: "{kind|'Issuer'}", name: "{name}"}}
  # Without its password a keystore is not written, and the Certificate stays Ready.
  - {type: Needs, each: spec.keystores.jks|spec.keystores.pkcs12, when: [{field: create}], kind: Secret, name: "{passwordSecretRef.name}"}
# What has been issued needs its issuer no more.
- group: cert-manager.io
  kinds: [CertificateRequest]
  edges:
  - {each: spec.issuerRef, when: [{field: self.status.certificate, present: false}], <<: *issuer}
- group: acme.cert-manager.io
  kinds: [Challenge, Order]
  edges:
  - {each: spec.issuerRef, when: [{field: self.status.state, values: [valid], not: true}], <<: *issuer}
- group: cert-manager.io
  kinds: [Issuer]
  edges:
  - {type: Needs, kind: Secret, name: "{spec.ca.secretName}"}
  - type: Needs
    each: &credentials spec.acme.externalAccountBinding.keySecretRef|spec.vault.auth.tokenSecretRef|spec.vault.auth.appRole.secretRef|spec.vault.auth.kubernetes.secretRef|spec.vault.caBundleSecretRef|spec.venafi.tpp.credentialsRef|spec.venafi.cloud.apiTokenSecretRef
    kind: Secret
    name: "{name}"
- group: cert-manager.io
  kinds: [ClusterIssuer]
  edges:
  # A flag of the controller's says where these lie. This is its default.
  - {name: "{spec.ca.secretName}", <<: &clusterSecret {type: Needs, doubtful: true, kind: Secret, namespace: cert-manager}}
  - {each: *credentials, name: "{name}", <<: *clusterSecret}
