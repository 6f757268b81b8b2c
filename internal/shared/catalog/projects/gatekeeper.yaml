title: Gatekeeper
entries:
- group: templates.gatekeeper.sh
  kinds: [ConstraintTemplate]
  proof: Generation
  caveats: &pods ["A Gatekeeper pod that has never reported on it may not have it yet."]
  rules:
    failed: &errors
    - {some: status.byPod, field: errors, present: true, generationPath: observedGeneration, detail: "{id}: {errors.message}"}
    synced:
    - {field: status.created, detail: The constraint's CRD has not been created yet.}
    - &observed {every: status.byPod, field: observedGeneration, present: true, generationPath: observedGeneration}
- group: constraints.gatekeeper.sh
  proof: Generation
  caveats: *pods
  rules: &enforced
    failed: *errors
    synced:
    - {every: status.byPod, field: enforced, generationPath: observedGeneration}
- group: mutations.gatekeeper.sh
  kinds: [Assign, AssignImage, AssignMetadata, ModifySet]
  proof: Generation
  caveats: *pods
  rules: *enforced
- group: expansion.gatekeeper.sh
  kinds: [ExpansionTemplate]
  proof: Generation
  caveats: *pods
  rules: &loaded
    failed: *errors
    synced: [*observed]
- group: connection.gatekeeper.sh
  kinds: [Connection]
  proof: Generation
  caveats: *pods
  rules: *loaded
# Older releases write no status on the next two.
- group: config.gatekeeper.sh
  kinds: [Config]
  proof: Generation
  mayNeverReport: true
  caveats: *pods
  rules: *loaded
- group: externaldata.gatekeeper.sh
  kinds: [Provider]
  proof: Generation
  mayNeverReport: true
  caveats: *pods
  rules: *loaded
- group: syncset.gatekeeper.sh
  kinds: [SyncSet]
  proof: Existence
