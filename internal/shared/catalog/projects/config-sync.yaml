title: Config Sync
entries:
- group: configsync.gke.io
  kinds: [RepoSync, RootSync]
  proof: Generation
  notes:
  - The status does not show Helm values or a version range, so one that has either is Unknown after an edit.
  rules:
    revision: status.lastSyncedCommit
    observedRevision: status.source.commit
    generation:
      from: Field
      provenBy: [{field: metadata.generation, equals: "1"}, {expression: configsync.showsWholeSpec(self)}]
    # There is no Ready. A condition is True while the object is busy or broken.
    failed:
    - {condition: ReconcilerFinalizerFailure}
    - {condition: Stalled}
    - field: status.source.errors
      present: true
      and:
      # The code 2016 marks a passing state, such as the restart that turns rendering on for a kustomization.
      - expression: self.status.source.errors.exists(e, e.?code.orValue("") != "2016")
      - &reconcilerIsUp {condition: Reconciling, not: true}
      # observedGeneration only says that the reconciler's pod is up.
      - &sourceIsCurrent {expression: configsync.hasReadSpec(self)}
      # The conditions' times move with each retry, and this one only when the source does.
      since: &fetched status.source.lastUpdate
      detail: "{status.source.errors.errorMessage}"
    - field: status.rendering.errors
      present: true
      and:
      - expression: self.status.rendering.errors.exists(e, e.?code.orValue("") != "2016")
      - *reconcilerIsUp
      - {field: status.rendering.commit, equals: status.source.commit, ifPresent: true}
      - *sourceIsCurrent
      since: *fetched
      detail: "{status.rendering.errors.errorMessage}"
    - field: status.sync.errors
      present: true
      and:
      - *reconcilerIsUp
      - {field: status.sync.commit, equals: status.source.commit, ifPresent: true}
      - &syncIsOfSource
        expression: |-
          ["gitStatus", "ociStatus", "helmStatus"].all(key, self.?status.?sync[?key] == self.?status.?source[?key])
      - *sourceIsCurrent
      since: *fetched
      detail: "{status.sync.errors.errorMessage}"
    working:
    - {condition: Reconciling}
    - {condition: Syncing}
    - field: status.source.errors
      present: true
      or: [{field: status.rendering.errors, present: true}, {field: status.sync.errors, present: true}]
      since: *fetched
      detail: &notFetched the current source has not been synced yet
    synced:
    - {condition: Syncing, status: "False"}
    - field: status.sync.commit
      present: true
      and:
      - {field: status.sync.commit, equals: status.source.commit}
      - {field: status.sync.gitStatus|status.sync.ociStatus|status.sync.helmStatus, present: true}
      - *syncIsOfSource
      - *sourceIsCurrent
      since: *fetched
      detail: *notFetched
- group: kpt.dev
  kinds: [ResourceGroup]
  proof: Generation
  mayNeverReport: true
  notes:
  - One that only kpt uses as its inventory has no controller.
  - With the statusMode disabled, its status stays empty.
  rules:
    generation: {from: Field}
    failed:
    - {condition: Stalled}
    working:
    - {condition: Reconciling}
    # Reconciling turns False once the objects' states are collected, whatever they are.
    - {some: status.resourceStatuses, field: status, except: [Current], detail: "{kind} {name} is {status}"}
    synced:
    - {condition: Reconciling, status: "False"}
    - {condition: Stalled, status: "False"}
