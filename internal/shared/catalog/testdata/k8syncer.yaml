- name: a dummy is synced, changed, fails and is fixed
  apiVersion: k8syncer.gardener.cloud/v1
  kind: Dummy
  steps:
  - {note: created, want: NeverSynced}
  - {note: at work, status: {syncStatus: {phase: Progressing, detail: ""}}, want: Progressing}
  - {note: synced, status: {syncStatus: {lastSyncedGeneration: 1, phase: Finished, detail: ""}}, want: Synced}
  - {note: spec changed, generation: 2, want: GenerationBehind}
  - {note: failed, status: {syncStatus: {lastSyncedGeneration: 1, phase: Error, detail: cannot push}}, want: Error, detail: cannot push}
  - {note: fixed, status: {syncStatus: {lastSyncedGeneration: 2, phase: Finished, detail: ""}}, want: Synced}
