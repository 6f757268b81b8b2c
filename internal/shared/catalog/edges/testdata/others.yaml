- name: a Certificate with keystores
  object:
    apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: shop, namespace: a}
    spec:
      secretName: tls
      issuerRef: {name: ca}
      keystores: {jks: {create: false, passwordSecretRef: {name: unused}}, pkcs12: {create: true, passwordSecretRef: {name: password}}}
  want: [Produces Secret a/tls, Needs Issuer.cert-manager.io a/ca, Needs Secret a/password]
- name: an ExternalSecret
  object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: db, namespace: a}, spec: {secretStoreRef: {name: vault}}}
  want: [Produces Secret a/db, Needs SecretStore.external-secrets.io a/vault]
- name: a route across namespaces
  object:
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: {name: shop, namespace: a}
    spec:
      parentRefs: [{group: gateway.networking.k8s.io, kind: Gateway, namespace: edge, name: public}]
      rules: [{backendRefs: [{group: "", kind: Service, name: web, weight: 1}, {group: "", kind: Service, name: drained, weight: 0}]}]
  want: [Needs Gateway.gateway.networking.k8s.io edge/public, Needs Service a/web]
- name: a ScaledObject
  object:
    apiVersion: keda.sh/v1alpha1
    kind: ScaledObject
    metadata: {name: s, namespace: a}
    spec: {scaleTargetRef: {name: web}, triggers: [{authenticationRef: {name: queue}}]}
  want: [Needs Deployment.apps a/web, Needs TriggerAuthentication.keda.sh a/queue]
- name: a managed resource
  object:
    apiVersion: rds.aws.upbound.io/v1beta1
    kind: Instance
    metadata: {name: db}
    spec: {forProvider: {}, providerConfigRef: {name: default}, writeConnectionSecretToRef: {namespace: a, name: db}}
  want: [Produces Secret a/db, Needs ProviderConfig.aws.upbound.io /default]
- name: a RootSync
  object: {apiVersion: configsync.gke.io/v1beta1, kind: RootSync, metadata: {name: root, namespace: a}, spec: {git: {repo: u, branch: main, revision: HEAD}}}
  want: [Deploys ResourceGroup.kpt.dev a/root, Tracks u branch main]
- name: a ClusterExternalSecret has written to two namespaces
  object:
    apiVersion: external-secrets.io/v1
    kind: ClusterExternalSecret
    metadata: {name: registry}
    status: {externalSecretName: pull, provisionedNamespaces: [shop, blog]}
  want: [Deploys ExternalSecret.external-secrets.io shop/pull, Deploys ExternalSecret.external-secrets.io blog/pull]
- name: a ClusterPushSecret has written to one
  object:
    apiVersion: external-secrets.io/v1alpha1
    kind: ClusterPushSecret
    metadata: {name: backup}
    status: {pushSecretName: backup, provisionedNamespaces: [shop]}
  want: [Deploys PushSecret.external-secrets.io shop/backup]
