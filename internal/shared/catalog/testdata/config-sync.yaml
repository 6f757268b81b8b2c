- name: a repository is synced and moved to a new tag
  apiVersion: configsync.gke.io/v1beta1
  kind: RootSync
  also: [RepoSync]
  healthy: true
  steps:
  - {note: created, spec: &v1 {git: {repo: r, revision: v1, dir: ./prod/}}, status: {observedGeneration: 0}, want: GenerationBehind}
  - note: the reconciler starts
    status: {observedGeneration: 1, conditions: [&starting {type: Reconciling, status: "True", reason: Deployment}]}
    want: Progressing
  - note: the reconciler is up and has fetched nothing
    status: {observedGeneration: 1, conditions: [&up {type: Reconciling, status: "False"}, {type: Stalled, status: "False"}]}
    want: NeverSynced
  - note: applying
    status:
      observedGeneration: 1
      source: &first {commit: aaa, gitStatus: &git1 {repo: r, revision: v1, branch: master, dir: prod}}
      conditions: [*up, {type: Syncing, status: "True", reason: Sync, commit: aaa}]
    want: Progressing
  - note: synced
    status: {observedGeneration: 1, source: *first, sync: *first, conditions: [*up, &idle {type: Syncing, status: "False", reason: Sync}]}
    want: Synced
  - {note: changed, generation: 2, spec: &v2 {git: {repo: r, revision: v2, dir: ./prod/}}, want: GenerationBehind}
  - note: the reconciler restarts
    status: {observedGeneration: 2, source: *first, sync: *first, conditions: [*starting, *idle]}
    want: Progressing
  - note: it is up, and the status is still about the old tag
    status: {observedGeneration: 2, source: *first, sync: *first, conditions: [*up, *idle]}
    want: Progressing
    detail: has not been synced
  - note: fetched
    status:
      observedGeneration: 2
      source: &second {commit: bbb, gitStatus: {repo: r, revision: v2, branch: master, dir: prod}}
      sync: *first
      conditions: [*up, *idle]
    want: Progressing
  - {note: synced again, status: {observedGeneration: 2, source: *second, sync: *second, conditions: [*up, *idle]}, want: Synced}
- name: a repository turns out to need rendering
  apiVersion: configsync.gke.io/v1beta1
  kind: RootSync
  also: [RepoSync]
  healthy: true
  steps:
  - note: the reconciler finds a kustomization and asks for a renderer
    spec: *v1
    status:
      observedGeneration: 1
      source: *first
      rendering: &unrendered {<<: *first, errors: [{code: "2016", errorMessage: "KNV2016: the renderer is not running"}]}
      conditions: [*up, &halted {type: Syncing, status: "False", reason: Rendering}]
    want: Progressing
  - note: it restarts with one
    status: {observedGeneration: 1, source: *first, rendering: *unrendered, conditions: [*starting, *halted]}
    want: Progressing
  - {note: synced, status: {observedGeneration: 1, source: *first, rendering: *first, sync: *first, conditions: [*up, *idle]}, want: Synced}
- name: a commit arrives while the files are read
  apiVersion: configsync.gke.io/v1beta1
  kind: RootSync
  healthy: true
  steps:
  - note: the read is abandoned
    spec: *v1
    status:
      observedGeneration: 1
      source: {<<: *first, errors: [{code: "2016", errorMessage: "KNV2016: the commit has changed"}]}
      sync: *first
      conditions: [*up, {type: Syncing, status: "False", reason: Source}]
    want: Progressing
  - note: synced
    status: {observedGeneration: 1, source: &next {commit: ccc, gitStatus: *git1}, sync: *next, conditions: [*up, *idle]}
    want: Synced
- name: each stage fails, and the tag is changed
  apiVersion: configsync.gke.io/v1beta1
  kind: RootSync
  steps:
  - note: no credentials
    spec: *v1
    status: {observedGeneration: 1, conditions: [{type: Stalled, status: "True", reason: Validation, message: Secret git-creds not found}]}
    want: Error
    detail: git-creds
  - note: cannot fetch
    status:
      observedGeneration: 1
      source: {gitStatus: *git1, errors: [{code: "2004", errorMessage: "KNV2004: authentication failed"}]}
      conditions: [*up, *idle]
    want: Error
    detail: KNV2004
  - note: cannot render
    status:
      observedGeneration: 1
      source: *first
      rendering: {<<: *first, errors: [{code: "1068", errorMessage: "KNV1068: kustomize build failed"}]}
      conditions: [*up, *idle]
    want: Error
    detail: KNV1068
  - note: cannot apply
    status:
      observedGeneration: 1
      source: *first
      sync: &refused {<<: *first, errors: [{code: "2009", errorMessage: "KNV2009: failed to apply"}]}
      conditions: [*up, *idle]
    want: Error
    detail: KNV2009
  - note: the error is about the old tag
    generation: 2
    spec: *v2
    status: {observedGeneration: 2, source: *first, sync: *refused, conditions: [*up, *idle]}
    want: Progressing
- name: a chart is upgraded
  apiVersion: configsync.gke.io/v1beta1
  kind: RootSync
  steps:
  - note: synced
    spec: {sourceType: helm, helm: {repo: r, chart: web, version: 1.0.0}}
    status:
      observedGeneration: 1
      source: &chart {commit: "web:1.0.0", helmStatus: {repo: r, chart: web, version: 1.0.0}}
      sync: *chart
      conditions: [*up, *idle]
    want: Synced
  - note: the new version is not fetched yet
    generation: 2
    spec: {sourceType: helm, helm: {repo: r, chart: web, version: 1.1.0}}
    status: {observedGeneration: 2, source: *chart, sync: *chart, conditions: [*up, *idle]}
    want: Progressing
  - {note: back to a version that it shows, generation: 3, spec: {sourceType: helm, helm: {repo: r, chart: web, version: v1.0.0}}, want: GenerationBehind}
  - note: restarted
    status: {observedGeneration: 3, source: *chart, sync: *chart, conditions: [*up, *idle]}
    want: Synced
  - note: it is up with new values, and may not have applied them
    generation: 4
    spec: {sourceType: helm, helm: {repo: r, chart: web, version: 1.0.0, values: {replicas: 2}}}
    status: {observedGeneration: 4, source: *chart, sync: *chart, conditions: [*up, *idle]}
    want: NoGeneration
- name: a ResourceGroup follows its objects
  apiVersion: kpt.dev/v1alpha1
  kind: ResourceGroup
  steps:
  - note: a Deployment is starting
    status:
      observedGeneration: 1
      resourceStatuses: [{kind: Deployment, name: web, status: InProgress}]
      conditions: &collected [{type: Reconciling, status: "False", reason: FinishReconciling}, {type: Stalled, status: "False"}]
    want: Progressing
    detail: Deployment web is InProgress
  - note: it is current
    status: {observedGeneration: 1, resourceStatuses: [{kind: Deployment, name: web, status: Current}], conditions: *collected}
    want: Synced
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: an object has failed
    status: {observedGeneration: 2, conditions: [{type: Stalled, status: "True", reason: ComponentFailed}]}
    want: Error
- name: an old RootSync retries a new commit
  apiVersion: configsync.gke.io/v1beta1
  kind: RootSync
  steps:
  - note: the tenth attempt
    spec: *v1
    status:
      observedGeneration: 1
      source: {<<: *first, lastUpdate: &fetched "2026-01-05T10:00:00Z"}
      sync: *refused
      conditions:
      - {<<: *up, lastTransitionTime: "2025-01-01T00:00:00Z"}
      - {type: Syncing, status: "True", reason: Sync, lastTransitionTime: "2026-01-05T10:30:00Z"}
    want: Error
    since: *fetched
- name: a RootSync moves to a new commit
  apiVersion: configsync.gke.io/v1beta1
  kind: RootSync
  healthy: true
  steps:
  - note: fetched
    spec: *v1
    status: {observedGeneration: 1, lastSyncedCommit: aaa, source: *next, sync: *first, conditions: [*up, *idle]}
    want: Progressing
    revision: aaa
    observedRevision: ccc
  - note: synced
    status: {observedGeneration: 1, lastSyncedCommit: ccc, source: *next, sync: *next, conditions: [*up, *idle]}
    want: Synced
    revision: ccc
