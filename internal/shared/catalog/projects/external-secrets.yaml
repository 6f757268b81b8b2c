title: External Secrets
entries:
- group: external-secrets.io
  kinds: [ExternalSecret]
  proof: Generation
  notes:
  - A failure has no generation, so an earlier spec's failure shows until the next attempt.
  - One that is set never to refresh ignores edits, and is suspended after one. After a change of its labels or annotations it is Unknown.
  - One with an immutable target is Unknown after an edit, which an existing Secret does not take.
  rules:
    generation:
      <<: &generation {from: Field, path: status.syncedResourceVersion, separator: "-", successOnly: true}
      # The data of an immutable Secret that exists is left as it is, and success is reported all the same.
      provenBy:
      - expression: |-
          (!self.?spec.?target.?immutable.orValue(false) || self.metadata.generation == 1) && !externalsecrets.hasNewMetadata(self)
    suspended:
    - field: spec.refreshPolicy
      values: [CreatedOnce]
      and: [&written {condition: Ready, reasons: ["*Synced"]}]
      unlessSynced: true
      detail: the refresh policy is CreatedOnce, so edits are not applied
    - field: spec.refreshInterval
      values: &zero ["0", 0s, 0m, 0h, 0m0s, 0h0m0s]
      and: [*written, {field: spec.refreshPolicy, except: [OnChange], ifPresent: true}]
      unlessSynced: true
      detail: the refresh interval is zero, so edits are not applied
    failed:
    - {condition: Ready, status: "False", reasons: ["*SyncedError"]}
    working:
    # The provider had no data, so nothing was written. Only the message tells.
    - {some: status.conditions, field: message, values: ["secret retained *"], detail: "the provider has no data: {message}"}
    # An annotation such as force-sync asks for a refresh, and raises no generation. The check of the field dates the request.
    - <<: &newMetadata {field: metadata, present: true, detail: it has not been refreshed since its labels or annotations changed}
      and:
      - &hasNewMetadata {expression: externalsecrets.hasNewMetadata(self)}
      - {field: spec.refreshPolicy, except: [CreatedOnce], ifPresent: true}
      - {field: spec.refreshInterval, except: *zero, ifPresent: true}
    - {<<: *newMetadata, and: [{field: spec.refreshPolicy, values: [OnChange]}, *hasNewMetadata]}
    # Ready is also True with SecretMissing and SecretDeleted, when there is no Secret.
    synced:
    - *written
- group: external-secrets.io
  kinds: [PushSecret]
  proof: Generation
  notes: ["A failure has no generation, so an earlier spec's failure shows until the next attempt."]
  rules:
    generation: *generation
    failed:
    - {condition: Ready, status: "False", reasons: [Errored]}
    working:
    - {<<: *newMetadata, and: [*hasNewMetadata]}
    synced:
    - {condition: Ready}
- group: external-secrets.io
  kinds: [ClusterSecretStore, SecretStore]
  proof: State
  notes: ["A store whose provider cannot be checked counts as synced."]
  rules:
    generation: {from: None}
    failed:
    - {condition: Ready, status: "False", reasons: ["Invalid*", ValidationFailed]}
    synced:
    - {condition: Ready}
- group: external-secrets.io
  kinds: [ClusterExternalSecret, ClusterPushSecret]
  proof: State
  notes: ["Ready says only that the object in each namespace was written, so a wait goes on to those."]
  rules:
    generation: {from: None}
    failed:
    - field: status.failedNamespaces
      present: true
      detail: "namespace {status.failedNamespaces.namespace}: {status.failedNamespaces.reason}"
    - {condition: Ready, status: "False"}
    synced:
    - {condition: Ready}
- group: generators.external-secrets.io
  proof: Existence
