- name: an Application is synced and moved to a new tag
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  healthy: true
  steps:
  - note: created
    spec: &v1
      destination: &destination {server: "https://kubernetes.default.svc", namespace: shop}
      source: &source1 {repoURL: "https://git.example/shop", path: web, targetRevision: v1}
    want: NeverSynced
  - {note: compared, status: {sync: {status: OutOfSync, revision: aaa, comparedTo: *v1}, health: {status: Missing}}, want: Progressing}
  - note: synced
    status: &synced1
      sync: &inSync1 {status: Synced, revision: aaa, comparedTo: *v1}
      health: &healthy {status: Healthy}
      operationState: &succeeded1 {phase: Succeeded, syncResult: {revision: aaa, source: *source1}}
    want: PhaseOnly
  - note: changed
    spec: &v2
      destination: *destination
      source: &source2 {repoURL: "https://git.example/shop", path: web, targetRevision: v2}
    want: Progressing
    detail: has not compared
  - note: compared again
    status: {sync: &outOfSync2 {status: OutOfSync, revision: bbb, comparedTo: *v2}, health: *healthy, operationState: *succeeded1}
    want: Progressing
  - note: a hook runs after the objects were applied
    fields: {operation: {sync: {revision: bbb}}}
    status:
      sync: &inSync2 {status: Synced, revision: bbb, comparedTo: *v2}
      health: *healthy
      operationState: {phase: Running, message: waiting for completion of hook batch/Job/smoke}
    want: Progressing
    detail: Job/smoke
  - note: pods are starting
    fields: {operation: null}
    status:
      sync: *inSync2
      health: {status: Progressing}
      operationState: &succeeded2 {phase: Succeeded, syncResult: {revision: bbb, source: *source2}}
    want: Progressing
  - {note: synced again, status: {sync: *inSync2, health: *healthy, operationState: *succeeded2}, want: PhaseOnly}
- name: a sync fails and the change is reverted
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  steps:
  - note: refused
    spec: *v2
    status:
      sync: *outOfSync2
      health: *healthy
      operationState: &refused {phase: Failed, message: field is immutable, syncResult: {revision: bbb, source: *source2}}
    want: Error
    detail: immutable
  - {note: reverted, spec: *v1, want: Progressing}
  - {note: no new operation runs, status: {sync: *inSync1, health: *healthy, operationState: *refused}, want: PhaseOnly}
- name: a degraded Application is fixed
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  steps:
  - {note: degraded, spec: *v1, status: {sync: *inSync1, health: {status: Degraded}, operationState: *succeeded1}, want: Error}
  - {note: changed, spec: *v2, want: Progressing}
  - note: the health is still that of the old revision
    status: {sync: *outOfSync2, health: {status: Degraded}, operationState: *succeeded1}
    want: Progressing
- name: an Application cannot be compared
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  steps:
  - note: no such project
    spec: *v1
    status:
      sync: {status: Unknown}
      health: {status: Unknown}
      conditions: [{type: InvalidSpecError, message: project shop does not exist}]
    want: Error
    detail: project shop
  - note: no such tag
    status:
      sync: {status: Unknown, comparedTo: *v1}
      health: *healthy
      conditions: [{type: ComparisonError, message: unable to resolve v1 to a commit}]
    want: Error
    detail: unable to resolve
  - {note: tag corrected, spec: *v2, want: Progressing}
- name: annotations and warnings
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  steps:
  - note: a warning is no failure
    spec: *v1
    status: {<<: *synced1, conditions: [{type: OrphanedResourceWarning, message: 2 orphaned resources}]}
    want: PhaseOnly
  - {note: refresh requested, metadata: {annotations: {argocd.argoproj.io/refresh: hard}}, want: Progressing}
  - {note: skipped, metadata: {annotations: {argocd.argoproj.io/skip-reconcile: "true"}}, want: Suspended}
- name: the compared copy leaves out empty values and names the cluster's server
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  steps:
  - note: synced
    spec:
      destination: {name: in-cluster, namespace: shop}
      sources:
      - {repoURL: charts.example, chart: web, path: "", helm: {skipCrds: false, parameters: [{name: tag, value: "1", forceString: false}]}}
    status:
      health: *healthy
      sync:
        status: Synced
        comparedTo:
          destination: {name: in-cluster, namespace: shop, server: "https://kubernetes.default.svc"}
          source: {repoURL: ""}
          sources: [&chart {repoURL: charts.example, chart: web, helm: {parameters: [{name: tag, value: "1"}]}}]
    want: PhaseOnly
  - {note: moved to another namespace, spec: {destination: {name: in-cluster, namespace: store}, sources: [*chart]}, want: Progressing}
- name: hydration fails and is fixed
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  steps:
  - note: failed
    spec:
      sourceHydrator: &broken
        drySource: {repoURL: r, path: wbe, targetRevision: main}
        syncSource: &syncSource {targetBranch: prod, path: web}
    status:
      health: *healthy
      sync: &hydrated {status: Synced, comparedTo: {source: {repoURL: r, path: web, targetRevision: prod}}}
      sourceHydrator: {currentOperation: {phase: Failed, message: the path does not exist, sourceHydrator: *broken}}
    want: Error
    detail: path does not exist
  - note: corrected
    spec: {sourceHydrator: &fixed {drySource: {repoURL: r, path: web, targetRevision: main}, syncSource: *syncSource}}
    want: Progressing
  - note: hydrating
    status: {health: *healthy, sync: *hydrated, sourceHydrator: {currentOperation: {phase: Hydrating, sourceHydrator: *fixed}}}
    want: Progressing
  - note: hydrated
    status: {health: *healthy, sync: *hydrated, sourceHydrator: {currentOperation: {phase: Hydrated, sourceHydrator: *fixed}}}
    want: PhaseOnly
- name: an ApplicationSet fails and rolls out
  apiVersion: argoproj.io/v1alpha1
  kind: ApplicationSet
  steps:
  - note: a generator fails
    status:
      conditions:
      - {type: ErrorOccurred, status: "True", reason: ApplicationGenerationFromParamsError, message: repository not found}
      - {type: ResourcesUpToDate, status: "False", reason: ErrorOccurred}
    want: Error
    detail: repository not found
  - note: a progressive sync is under way
    status:
      conditions:
      - &noError {type: ErrorOccurred, status: "False", reason: ApplicationSetUpToDate}
      - &upToDate {type: ResourcesUpToDate, status: "True", reason: ApplicationSetUpToDate}
      - {type: RolloutProgressing, status: "True", reason: ApplicationSetModified}
    want: Progressing
  - note: done
    status: {conditions: [*noError, *upToDate, {type: RolloutProgressing, status: "False", reason: ApplicationSetRolloutComplete}]}
    want: PhaseOnly
