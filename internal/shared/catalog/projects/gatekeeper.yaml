title: Gatekeeper
entries:
- group: templates.gatekeeper.sh
  kinds: [ConstraintTemplate]
  proof: Generation
  notes: &pods ["Each Gatekeeper pod reports for itself, and a pod that has not reported yet goes unnoticed."]
  rules:
    failed: &errors
    - {some: status.byPod, field: errors, present: true, generationPath: observedGeneration, detail: "{id}: {errors.message}"}
    synced:
    - {field: status.created, detail: The constraint's CRD has not been created yet.}
    - &observed {every: status.byPod, field: observedGeneration, present: true, generationPath: observedGeneration}
- group: constraints.gatekeeper.sh
  proof: Generation
  notes: *pods
  rules: &enforced
    failed: *errors
    synced:
    - {every: status.byPod, field: enforced, generationPath: observedGeneration}
- group: mutations.gatekeeper.sh
  kinds: [Assign, AssignImage, AssignMetadata, ModifySet]
  proof: Generation
  notes: *pods
  rules: *enforced
- group: expansion.gatekeeper.sh
  kinds: [ExpansionTemplate]
  proof: Generation
  notes: *pods
  rules: &loaded
    failed: *errors
    synced: [*observed]
- group: connection.gatekeeper.sh
  kinds: [Connection]
  proof: Generation
  notes: *pods
  rules: *loaded
# Older releases write no status on the next two.
- group: config.gatekeeper.sh
  kinds: [Config]
  proof: Generation
  mayNeverReport: true
  notes: *pods
  rules: *loaded
- group: externaldata.gatekeeper.sh
  kinds: [Provider]
  proof: Generation
  mayNeverReport: true
  notes: *pods
  rules: *loaded
- group: syncset.gatekeeper.sh
  kinds: [SyncSet]
  proof: Existence
