# A config as k8syncer takes it, with every kind of entry and storage.
syncConfigs:
- id: toys
  resource:
    group: example.com
    version: v1
    kind: Toy
    namespace: demo
  state:
    type: status
    verbosity: detail
    statusConfig:
      generationPath: syncStatus.lastSyncedGeneration
      phasePath: syncStatus.phase
      detailPath: syncStatus.detail
  storageRefs:
  - name: archive
    subPath: toys
  finalize: true
- id: maps
  resource:
    version: v1
    kind: ConfigMap
  state:
    type: annotation
    verbosity: phase
  storageRefs:
  - name: disk
- id: stateless
  resource: {version: v1, kind: Secret}
  storageRefs: [{name: disk}]
- id: none
  resource: {group: apps, version: v1, kind: Deployment}
  state: {type: none}
  finalize: false
storageDefinitions:
- name: archive
  type: git
  gitConfig:
    url: https://git.example.com/archive.git
    branch: main
    auth: {type: username_password, username: sync, password: top-secret}
- name: disk
  type: filesystem
  filesystemConfig: {rootPath: /data}
