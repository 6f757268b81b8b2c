title: k8syncer
entries:
- group: k8syncer.gardener.cloud
  kinds: [Dummy]
  proof: Generation
  mayNeverReport: true
  notes: ["k8syncer writes this status only if it is configured to. To write it through syncstate, bind the kind with the type status."]
  rules:
    generation: {from: Field, path: status.syncStatus.lastSyncedGeneration, successOnly: true}
    failed:
    - {field: status.syncStatus.phase, values: [Error, ErrorDeleting]}
    synced:
    - {field: status.syncStatus.lastSyncedGeneration, present: true}
    # At its lowest verbosity k8syncer writes no phase.
    - {field: status.syncStatus.phase, values: [Finished], ifPresent: true}
    detail: "{status.syncStatus.detail}"
