title: MongoDB
entries:
- group: mongodbcommunity.mongodb.com
  kinds: [MongoDBCommunity]
  proof: State
  rules:
    failed:
    - {field: status.phase, values: [Failed]}
    synced:
    - {field: status.phase, values: [Running]}
    detail: "{status.message|status.phase}"
- group: mongodb.com
  kinds: [MongoDB, MongoDBMultiCluster, MongoDBSearch, MongoDBUser]
  proof: Generation
  rules:
    failed:
    - {field: status.phase, values: [Failed, Unsupported]}
    synced:
    # A user ends as Updated.
    - {field: status.phase, values: [Running, Updated]}
    detail: "{status.message|status.phase}"
- group: mongodb.com
  kinds: [MongoDBOpsManager]
  proof: Generation
  rules:
    # Each of the three parts has a phase and a generation of its own.
    generation: {path: status.opsManager.observedGeneration}
    failed:
    - field: status.applicationDatabase.phase
      values: [Failed]
      generationPath: status.applicationDatabase.observedGeneration
      detail: "{status.applicationDatabase.message}"
    - {field: status.opsManager.phase, values: [Failed, Unsupported], detail: "{status.opsManager.message}"}
    - {field: status.backup.phase, values: [Failed], generationPath: status.backup.observedGeneration, detail: "{status.backup.message}"}
    synced:
    - field: status.applicationDatabase.phase
      values: [Running, Disabled]
      generationPath: status.applicationDatabase.observedGeneration
      detail: "{status.applicationDatabase.message}"
    - {field: status.opsManager.phase, values: [Running], detail: "{status.opsManager.message}"}
    - field: status.backup.phase
      values: [Running, Disabled]
      generationPath: status.backup.observedGeneration
      detail: "{status.backup.message}"
