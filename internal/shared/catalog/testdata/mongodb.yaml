- name: a community replica set starts and fails
  apiVersion: mongodbcommunity.mongodb.com/v1
  kind: MongoDBCommunity
  steps:
  - {note: starting, status: {phase: Pending}, want: Progressing}
  - {note: running, status: {phase: Running}, want: PhaseOnly}
  - {note: failed, generation: 2, status: {phase: Failed, message: no password Secret}, want: Error, detail: no password}
- name: a database starts, and fails after a change
  apiVersion: mongodb.com/v1
  kind: MongoDB
  also: [MongoDBMultiCluster, MongoDBSearch]
  steps:
  - {note: starting, status: {observedGeneration: 1, phase: Pending}, want: Progressing}
  - {note: running, status: {observedGeneration: 1, phase: Running}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - {note: failed, status: {observedGeneration: 2, phase: Failed}, want: Error}
- name: a user is created
  apiVersion: mongodb.com/v1
  kind: MongoDBUser
  steps:
  - {note: done, status: {observedGeneration: 1, phase: Updated}, want: Synced}
- name: the parts of an Ops Manager take up a change one after another
  apiVersion: mongodb.com/v1
  kind: MongoDBOpsManager
  steps:
  - {note: the database starts, status: {applicationDatabase: {observedGeneration: 1, phase: Pending}}, want: Progressing}
  - note: running
    status:
      applicationDatabase: &first {observedGeneration: 1, phase: Running}
      opsManager: *first
      backup: {observedGeneration: 1, phase: Disabled}
    want: Synced
  - note: backup has not been reached
    generation: 2
    status:
      applicationDatabase: &second {observedGeneration: 2, phase: Running}
      opsManager: *second
      backup: {observedGeneration: 1, phase: Disabled}
    want: GenerationBehind
  - note: backup fails
    status: {applicationDatabase: *second, opsManager: *second, backup: {observedGeneration: 2, phase: Failed, message: no oplog store}}
    want: Error
    detail: no oplog store
- name: an Ops Manager is too old for the operator
  apiVersion: mongodb.com/v1
  kind: MongoDBOpsManager
  steps:
  - note: refused
    status: {opsManager: {observedGeneration: 1, phase: Unsupported, message: this version is too old}}
    want: Error
    detail: too old
- name: a change breaks the database of an Ops Manager
  apiVersion: mongodb.com/v1
  kind: MongoDBOpsManager
  steps:
  - note: the other parts are not reached
    generation: 2
    status: {applicationDatabase: {observedGeneration: 2, phase: Failed, message: no certificate}, opsManager: *first, backup: *first}
    want: Error
    detail: no certificate
