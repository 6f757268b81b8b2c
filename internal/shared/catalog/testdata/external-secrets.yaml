- name: an ExternalSecret is written, fails after a change, and is fixed
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  steps:
  - {note: created, want: NeverSynced}
  - note: written
    status: &written {syncedResourceVersion: 1-9f2c, conditions: [&ready {type: Ready, status: "True", reason: SecretSynced}]}
    want: Synced
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: a failure leaves the old version
    status:
      syncedResourceVersion: 1-9f2c
      conditions: [{type: Ready, status: "False", reason: SecretSyncedError, message: could not get secret data from provider}]
    want: Error
    detail: could not get secret data
  - {note: fixed, generation: 3, status: {syncedResourceVersion: 3-9f2c, conditions: [*ready]}, want: Synced}
  - note: the provider's secret is gone, and the Secret with it
    status: {syncedResourceVersion: 3-9f2c, conditions: [{type: Ready, status: "True", reason: SecretDeleted}]}
    want: Progressing
- name: an ExternalSecret that is created once ignores an edit
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  steps:
  - {note: created, spec: {refreshPolicy: CreatedOnce}, want: NeverSynced}
  - {note: written, status: *written, want: Synced}
  - {note: changed, generation: 2, want: Suspended}
- name: a refresh interval of zero ignores an edit, unless the policy is OnChange
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  steps:
  - {note: written, spec: {refreshInterval: 0s}, status: *written, want: Synced}
  - {note: changed, generation: 2, want: Suspended}
  - {note: policy changed, generation: 3, spec: {refreshInterval: 0s, refreshPolicy: OnChange}, want: GenerationBehind}
- name: a PushSecret is pushed, and refused after a change
  apiVersion: external-secrets.io/v1alpha1
  kind: PushSecret
  steps:
  - {note: pushed, status: {syncedResourceVersion: 1-9f2c, conditions: [{type: Ready, status: "True", reason: Synced}]}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - {note: refused, status: {syncedResourceVersion: 1-9f2c, conditions: [{type: Ready, status: "False", reason: Errored}]}, want: Error}
- name: a store lacks credentials and gets them
  apiVersion: external-secrets.io/v1
  kind: SecretStore
  also: [ClusterSecretStore]
  steps:
  - {note: no client, status: {conditions: [{type: Ready, status: "False", reason: InvalidProviderConfig}]}, want: Error}
  - {note: valid, status: {conditions: [{type: Ready, status: "True", reason: Valid}]}, want: PhaseOnly}
- name: one namespace already has an object of that name
  apiVersion: external-secrets.io/v1
  kind: ClusterExternalSecret
  also: [ClusterPushSecret]
  steps:
  - note: conflict
    status:
      failedNamespaces: [{namespace: shop, reason: it already exists}]
      conditions: [{type: Ready, status: "False", message: one or more namespaces failed}]
    want: Error
    detail: "namespace shop: it already exists"
  - {note: resolved, status: {provisionedNamespaces: [shop], conditions: [{type: Ready, status: "True"}]}, want: PhaseOnly}
- name: the provider has no data, and the Secret is retained
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  steps:
  - note: nothing is written
    status:
      syncedResourceVersion: 1-9f2c
      conditions: [{type: Ready, status: "True", reason: SecretSynced, message: secret retained due to DeletionPolicy=Retain}]
    want: Progressing
    detail: no data
- name: an immutable Secret may not have taken an edit
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  steps:
  - {note: written, spec: {target: {immutable: true}}, status: *written, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - {note: success is reported whether or not it has, status: {syncedResourceVersion: 2-9f2c, conditions: [*ready]}, want: NoGeneration}
# The next three have a name, which keeps them from being repeated in a cluster, where a further label would change the hash.
- name: a release that hashes with MD5 is asked to refresh
  apiVersion: external-secrets.io/v1beta1
  kind: ExternalSecret
  healthy: true
  steps:
  - note: written
    metadata: {name: shop}
    status: {syncedResourceVersion: 1-2f2c636d06132f67992c15a1daeb0a5f, conditions: [*ready]}
    want: Synced
  - {note: asked, metadata: &forced {name: shop, annotations: {force-sync: "1700000000"}}, want: Progressing, detail: not been refreshed}
  - {note: refreshed, status: {syncedResourceVersion: 1-2283269acc325ae0f30c4396460354aa, conditions: [*ready]}, want: Synced}
- name: an ExternalSecret that never refreshes ignores a request, unless the policy is OnChange
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  steps:
  - note: written
    metadata: {name: shop}
    spec: {refreshInterval: 0s}
    status: {syncedResourceVersion: &bare 1-f47fe3c0b255b6dd8047cdffa772587bb829efe7a1cb70febeda2eb2, conditions: [*ready]}
    want: Synced
  - {note: asked, metadata: *forced, want: NoGeneration}
  - {note: had it been created once, spec: {refreshInterval: 1h, refreshPolicy: CreatedOnce}, want: NoGeneration}
  - {note: had it been OnChange, spec: {refreshInterval: 0s, refreshPolicy: OnChange}, want: Progressing}
- name: a PushSecret is asked to push again
  apiVersion: external-secrets.io/v1alpha1
  kind: PushSecret
  healthy: true
  steps:
  - note: pushed
    metadata: {name: shop}
    status: {syncedResourceVersion: *bare, conditions: &pushed [{type: Ready, status: "True", reason: Synced}]}
    want: Synced
  - {note: asked, metadata: *forced, want: Progressing}
  - note: pushed again
    status: {syncedResourceVersion: 1-df54e3e2e03f8455a218b1d9cbffaa2c878db6978aae0e1136007395, conditions: *pushed}
    want: Synced
