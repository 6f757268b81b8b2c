entries:
- group: external-secrets.io
  kinds: [ExternalSecret]
  edges:
  - type: Produces
    when: [{field: spec.target.creationPolicy, values: [Merge, None], not: true}, {field: spec.target.manifest, present: false}]
    kind: Secret
    name: "{spec.target.name|metadata.name}"
  - each: spec.secretStoreRef|spec.data.sourceRef.storeRef|spec.dataFrom.sourceRef.storeRef
    <<: &store {type: Needs, group: external-secrets.io, kind: "{kind|'SecretStore'}", name: "{name}"}
  - {type: Needs, each: spec.dataFrom.sourceRef.generatorRef, group: "{apiVersion|'generators.external-secrets.io'}", kind: "{kind}", name: "{name}"}
  - {type: Needs, each: spec.target.template.templateFrom.configMap, kind: ConfigMap, name: "{name}"}
  - {type: Needs, each: spec.target.template.templateFrom.secret, kind: Secret, name: "{name}"}
- group: external-secrets.io
  kinds: [PushSecret]
  edges:
  - {each: spec.secretStoreRefs, <<: *store}
  - {type: Needs, kind: Secret, name: "{spec.selector.secret.name}"}
- group: external-secrets.io
  kinds: [ClusterSecretStore, SecretStore]
  edges:
  - each: spec.provider.vault.auth.tokenSecretRef|spec.provider.vault.auth.appRole.secretRef|spec.provider.vault.auth.kubernetes.secretRef|spec.provider.kubernetes.auth.token.bearerToken
    <<: &credential {type: Needs, kind: Secret, namespace: "{namespace}", name: "{name}"}
  - each: spec.provider.aws.auth.secretRef.accessKeyIDSecretRef|spec.provider.aws.auth.secretRef.secretAccessKeySecretRef|spec.provider.gcpsm.auth.secretRef.secretAccessKeySecretRef|spec.provider.azurekv.authSecretRef.clientId|spec.provider.azurekv.authSecretRef.clientSecret
    <<: *credential
  - type: Needs
    each: spec.provider.vault.auth.kubernetes.serviceAccountRef|spec.provider.aws.auth.jwt.serviceAccountRef|spec.provider.gcpsm.auth.workloadIdentity.serviceAccountRef|spec.provider.azurekv.serviceAccountRef|spec.provider.kubernetes.auth.serviceAccount
    kind: ServiceAccount
    namespace: "{namespace}"
    name: "{name}"
- group: external-secrets.io
  kinds: [ClusterExternalSecret]
  edges:
  - {kind: ExternalSecret, name: "{status.externalSecretName|metadata.name}",
     <<: &provisioned {type: Deploys, group: external-secrets.io, namespaces: status.provisionedNamespaces}}
- group: external-secrets.io
  kinds: [ClusterPushSecret]
  edges:
  - {kind: PushSecret, name: "{status.pushSecretName|metadata.name}", <<: *provisioned}
