# States that the recordings of this project do not show.
- name: a sync fails and the change is reverted
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  steps:
  - note: refused
    spec: &v2
      destination: &destination {server: "https://kubernetes.default.svc", namespace: shop}
      source: &source2 {repoURL: "https://git.example/shop", path: web, targetRevision: v2}
    status:
      sync: &outOfSync2 {status: OutOfSync, revision: bbb, comparedTo: *v2}
      health: &healthy {status: Healthy}
      operationState: &refused {phase: Failed, message: field is immutable, syncResult: {revision: bbb, source: *source2}}
    want: Error
    detail: immutable
  - note: reverted
    spec: &v1
      destination: *destination
      source: {repoURL: "https://git.example/shop", path: web, targetRevision: v1}
    want: Progressing
    detail: has not compared
  - note: no new operation runs
    status: {sync: &inSync1 {status: Synced, revision: aaa, comparedTo: *v1}, health: *healthy, operationState: *refused}
    want: PhaseOnly
    revision: aaa
- name: a hook runs after the objects were applied, and fails
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  steps:
  - note: running
    spec: *v2
    fields: {operation: {sync: {revision: bbb}}}
    status:
      sync: &inSync2 {status: Synced, revision: bbb, comparedTo: *v2}
      health: *healthy
      operationState: {phase: Running, message: waiting for completion of hook batch/Job/smoke}
    want: Progressing
    detail: Job/smoke
    revision: ""
  - note: failed
    fields: {operation: null}
    status: {sync: *inSync2, health: *healthy, operationState: *refused}
    want: Error
    revision: ""
    observedRevision: bbb
- name: an Application is degraded
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  steps:
  - note: beside a new autoscaler
    spec: *v2
    status:
      <<: &autoscaled
        sync: *inSync2
        resources: [{kind: HorizontalPodAutoscaler, name: web, status: Synced}]
        health: &degraded {status: Degraded, lastTransitionTime: "2020-01-01T00:00:10Z"}
      reconciledAt: "2020-01-01T00:02:09Z"
    want: Progressing
  - {note: for longer than its metrics take, status: {<<: *autoscaled, reconciledAt: "2020-01-01T00:02:10Z"}, want: Error}
  - note: a sync has ended, and Argo CD has not looked since
    status:
      <<: &drifting
        sync: *outOfSync2
        health: *degraded
        operationState: {phase: Succeeded, finishedAt: "2020-01-01T00:03:00Z", syncResult: {revision: bbb, source: *source2}}
      reconciledAt: "2020-01-01T00:03:00Z"
    want: Progressing
  - {note: it has looked at a cache from before the sync, status: {<<: *drifting, reconciledAt: "2020-01-01T00:03:02Z"}, want: Progressing}
  - {note: it has looked while a field keeps drifting, status: {<<: *drifting, reconciledAt: "2020-01-01T00:03:30Z"}, want: Error}
- name: an Application is only synced by hand
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  steps:
  - note: a new commit
    spec: *v2
    status: {sync: *outOfSync2, health: *healthy, resources: [{kind: Service, name: web, status: Synced}, {kind: Deployment, name: web, status: OutOfSync}]}
    want: Progressing
    detail: Deployment web is OutOfSync, and the Application is only synced by hand
  - {note: automated, spec: {<<: *v2, syncPolicy: {automated: {}}}, want: Progressing, detail: "OutOfSync, Healthy"}
- name: a warning is no failure
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  steps:
  - note: orphans
    spec: *v1
    status: {sync: *inSync1, health: *healthy, conditions: [{type: OrphanedResourceWarning, message: 2 orphaned resources}]}
    want: PhaseOnly
- name: the compared copy has lost a null, so only the order of writes ties it to the spec
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  steps:
  - note: synced
    spec: &values {source: {chart: web, helm: {valuesObject: {replicas: 2}}}}
    status: &valuesCompared {sync: {status: Synced, comparedTo: *values}, health: *healthy}
    want: PhaseOnly
    evidence: {proof: Comparison}
  - {note: a default is removed, generation: 2, spec: {source: {chart: web, helm: {valuesObject: {replicas: 2, probe: null}}}}, want: NoGeneration}
  - {note: compared, status: *valuesCompared, want: PhaseOnly, evidence: {proof: WriteOrder}}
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
