- name: a failure is fixed, and an edit is paused
  apiVersion: kappctrl.k14s.io/v1alpha1
  kind: App
  steps: &steps
  - {note: created, want: NeverSynced}
  - &reconciling {note: reconciling, status: {observedGeneration: 1, conditions: [{type: Reconciling, status: "True"}]}, want: Progressing}
  - &failed
    note: failed
    status:
      observedGeneration: 1
      usefulErrorMessage: "vendir: Error: MANIFEST_UNKNOWN"
      conditions: [{type: ReconcileFailed, status: "True", message: "Fetching resources: Error (see .status.usefulErrorMessage)"}]
    want: Error
    detail: MANIFEST_UNKNOWN
  - {note: corrected, generation: 2, want: GenerationBehind}
  - {note: deployed, status: {observedGeneration: 2, conditions: &succeeded [{type: ReconcileSucceeded, status: "True"}]}, want: Synced}
  - &paused
    note: pausing advances the generation and keeps the condition
    generation: 4
    spec: {paused: true}
    status: {observedGeneration: 4, conditions: *succeeded}
    want: Suspended
- {name: a repository does the same, apiVersion: packaging.carvel.dev/v1alpha1, kind: PackageRepository, steps: *steps}
- name: a PackageInstall follows its App
  apiVersion: packaging.carvel.dev/v1alpha1
  kind: PackageInstall
  steps:
  - *reconciling
  - *failed
  - {note: corrected, generation: 2, want: GenerationBehind}
  - {note: deployed, status: {observedGeneration: 2, conditions: *succeeded}, want: PhaseOnly}
  - {note: changed, generation: 3, want: GenerationBehind}
  - *paused
- name: an old App reconciles
  apiVersion: kappctrl.k14s.io/v1alpha1
  kind: App
  steps:
  - note: a regular round
    status: {observedGeneration: 1, fetch: &fetch {startedAt: &started "2026-01-05T10:00:00Z"}, conditions: &atWork [{type: Reconciling, status: "True"}]}
    want: Progressing
    since: *started
  - note: a retry does not start the time anew
    status: {observedGeneration: 1, consecutiveReconcileFailures: 9, fetch: *fetch, conditions: *atWork}
    want: Progressing
    since: "2020-01-01T00:00:00Z"
- name: an App fetches a commit, a chart and a bundle
  apiVersion: kappctrl.k14s.io/v1alpha1
  kind: App
  steps:
  - note: deploying
    status:
      observedGeneration: 1
      conditions: *atWork
      fetch: &fetched
        stdout: |
          apiVersion: vendir.k14s.io/v1alpha1
          directories:
          - {path: "0", contents: [{path: ., git: {commitTitle: "sha: 0", sha: abc1}}]}
          - {path: "1", contents: [{path: ., inline: {}}]}
          - {path: "2", contents: [{path: ., helmChart: {appVersion: "7", version: 1.2.0}}]}
          - {path: "3", contents: [{path: ., imgpkgBundle: {image: "example.com/shop@sha256:ee"}}]}
          kind: LockConfig
    want: Progressing
    revision: ""
    observedRevision: &all abc1,1.2.0,sha256:ee
  - {note: deployed, status: {observedGeneration: 1, conditions: *succeeded, fetch: *fetched}, want: Synced, revision: *all}
  - note: the next fetch fails
    status: {observedGeneration: 1, conditions: [{type: ReconcileFailed, status: "True"}], fetch: {stdout: "Fetching: 0 + . (git from"}}
    want: Error
    revision: ""
    observedRevision: ""
- name: a PackageInstall gets a new version
  apiVersion: packaging.carvel.dev/v1alpha1
  kind: PackageInstall
  steps:
  - {note: deploying, status: {observedGeneration: 1, version: 2.0.0, conditions: *atWork}, want: Progressing, revision: "", observedRevision: 2.0.0}
  - {note: deployed, status: {observedGeneration: 1, version: 2.0.0, conditions: *succeeded}, want: Synced, revision: 2.0.0}
