# The server's --config file.
syncConfigs:
- id: toys
  resource: {group: example.com, version: v1, kind: Toy}
  state:
    type: status
    verbosity: detail
    statusConfig:
      generationPath: syncStatus.lastSyncedGeneration
      phasePath: syncStatus.phase
      detailPath: syncStatus.detail
      revisionPath: syncStatus.revision
      observedRevisionPath: syncStatus.observedRevision
