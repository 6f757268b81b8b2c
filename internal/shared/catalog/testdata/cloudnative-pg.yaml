- name: a cluster is created, upgraded and scaled
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  healthy: true
  steps:
  - note: the first instance starts
    # The name keeps these steps from being repeated in a cluster, where the spec would be newer than every condition.
    metadata: {name: orders}
    spec: {instances: 2, imageName: "postgresql:17.5"}
    status: {phase: Setting up primary, conditions: &notReady [{type: Ready, status: "False", reason: ClusterIsNotReady}]}
    want: Progressing
    detail: Setting up primary
  - note: healthy
    status:
      <<: &healthy {phase: Cluster in healthy state}
      image: "postgresql:17.5"
      pgDataImageInfo: {image: "postgresql:17.5", majorVersion: 17}
      readyInstances: 2
      conditions: &readyAtFirst
      - {<<: &ready {type: Ready, status: "True", reason: ClusterIsReady}, lastTransitionTime: "2020-01-01T00:01:02Z"}
      - {type: ContinuousArchiving, status: "False"}
    want: PhaseOnly
  - {note: a new image that is not seen yet, generation: 2, spec: {instances: 2, imageName: "postgresql:17.6"}, want: Progressing}
  - note: the image is noted, and every pod still runs the old one
    status:
      <<: [*healthy, &noted {image: "postgresql:17.6", pgDataImageInfo: {image: "postgresql:17.6", majorVersion: 17}}]
      readyInstances: 2
      conditions: *readyAtFirst
    want: NoGeneration
  - {note: rolling, status: {<<: *noted, phase: Upgrading cluster, readyInstances: 1, conditions: *notReady}, want: Progressing}
  - note: upgraded
    status: {<<: [*healthy, *noted], readyInstances: 2, conditions: [{<<: *ready, lastTransitionTime: "2020-01-01T00:05:02Z"}]}
    want: PhaseOnly
  - {note: a third instance that is not seen yet, generation: 3, spec: {instances: 3, imageName: "postgresql:17.6"}, want: Progressing}
  - note: scaled
    status: {<<: [*healthy, *noted], readyInstances: 3, conditions: [{<<: *ready, lastTransitionTime: "2020-01-01T00:07:02Z"}]}
    want: PhaseOnly
- name: a cluster fails and hibernates
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  steps:
  - note: no such image
    status: {phase: Cluster has incomplete or invalid image catalog, phaseReason: no image for version 19, conditions: *notReady}
    want: Error
    detail: version 19
  - {note: unrecoverable, status: {phase: Cluster is unrecoverable and needs manual intervention, conditions: *notReady}, want: Error}
  - {note: hibernating, metadata: {annotations: {cnpg.io/hibernation: "on"}}, want: Suspended}
- name: a database is applied, and a change is refused
  apiVersion: postgresql.cnpg.io/v1
  kind: Database
  also: [DatabaseRole, Publication, Subscription]
  steps:
  - {note: on a replica cluster, status: {message: waiting for the cluster to become primary}, want: NeverSynced}
  - {note: applied, status: {observedGeneration: 1, applied: true}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - {note: refused, status: {observedGeneration: 1, applied: false, message: no such role}, want: Error, detail: no such role}
- name: a backup completes
  apiVersion: postgresql.cnpg.io/v1
  kind: Backup
  healthy: true
  steps:
  - {note: running, status: {phase: running}, want: Progressing}
  - {note: done, status: {phase: completed}, want: PhaseOnly}
- name: a backup fails
  apiVersion: postgresql.cnpg.io/v1
  kind: Backup
  steps:
  - {note: no archive, status: {phase: walArchivingFailing}, want: Error}
  - {note: failed, status: {phase: failed, error: access denied}, want: Error, stalled: true, detail: access denied}
- name: a pooler waits for its cluster, runs and fails
  apiVersion: postgresql.cnpg.io/v1
  kind: Pooler
  steps:
  - {note: created, spec: {instances: 2}, want: NeverSynced}
  - {note: no cluster, status: {phase: inactive}, want: Progressing}
  - {note: active, status: {phase: active, instances: 2}, want: PhaseOnly}
  - {note: a release without a phase, status: {instances: 2}, want: PhaseOnly}
  - {note: failed, status: {phase: failed, phaseReason: no such catalog, instances: 2}, want: Error, detail: no such catalog}
- name: a schedule is invalid and is suspended
  apiVersion: postgresql.cnpg.io/v1
  kind: ScheduledBackup
  steps:
  - {note: created, want: Exists}
  - {note: invalid, status: {error: the schedule cannot be parsed}, want: Error}
  - {note: suspended, generation: 2, spec: {suspend: true}, want: Suspended}
- name: a cluster gets new versions from a catalog
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  steps:
  - note: healthy
    spec: {instances: 1, imageCatalogRef: {name: postgresql, major: 17}}
    status:
      <<: &single {phase: Cluster in healthy state, readyInstances: 1, conditions: *readyAtFirst}
      image: "pg:17.5"
      pgDataImageInfo: {image: "pg:17.5", majorVersion: 17}
    want: NoGeneration
  - note: the catalog's new image is noted, and the pod still runs the old one
    status: {<<: *single, image: "pg:17.6", pgDataImageInfo: &at17 {image: "pg:17.6", majorVersion: 17}}
    want: NoGeneration
  - {note: a major version that is not seen yet, generation: 2, spec: {instances: 1, imageCatalogRef: {name: postgresql, major: 18}}, want: Progressing}
  - {note: the image is noted first, status: {<<: *single, image: "pg:18.0", pgDataImageInfo: *at17}, want: Progressing}
  - {note: the same by name, generation: 3, spec: {instances: 1, imageName: "pg:18.0"}, want: Progressing, detail: not been upgraded}
