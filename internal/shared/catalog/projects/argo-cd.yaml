title: Argo CD
entries:
- group: argoproj.io
  kinds: [Application]
  proof: State
  notes:
  - An edit of anything but its sources and destination, such as its project, goes unnoticed until Argo CD next looks at it.
  - One with an autoscaler must be degraded for two minutes before it is an error, since a new autoscaler has no metrics.
  rules:
    generation: {from: None}
    suspended:
    - field: metadata.annotations.argocd\.argoproj\.io/skip-reconcile
      values: ["true"]
      detail: the annotation argocd.argoproj.io/skip-reconcile is set
    failed:
    # Conditions have no status. These three are set without a comparison.
    - some: status.conditions
      field: type
      values: [DeletionError, InvalidSpecError, UnknownError]
      since: lastTransitionTime
      detail: "{message}"
    - some: status.conditions
      <<: &compared
        expression: argocd.hasCompared(self)
        proves: Comparison
        or: [{expression: argocd.mayHaveCompared(self)}]
      # A SyncError stays for a moment after the sync that has overcome it.
      where: >-
        entry.type.endsWith("Error") && (entry.type != "SyncError" ||
          entry.?lastTransitionTime.orValue("") >= self.status.?operationState.?finishedAt.orValue(""))
      and: [{field: self.operation, present: false}]
      since: lastTransitionTime
      detail: "{message}"
    - <<: *compared
      and: [{field: status.sourceHydrator.currentOperation.phase, values: [Failed]}]
      since: status.sourceHydrator.currentOperation.startedAt
      detail: "{status.sourceHydrator.currentOperation.message}"
    - <<: *compared
      and:
      - {field: status.operationState.phase, values: [Failed, Error]}
      - &idle {field: operation, present: false}
      - &lastSyncIsCurrent {expression: argocd.lastSyncIsCurrent(self)}
      since: status.operationState.startedAt
      detail: "{status.operationState.message}"
    # Health is about what is live, which is an earlier revision until a sync has run and Argo CD has looked again.
    - <<: *compared
      and:
      - &degraded {field: status.health.status, values: [Degraded]}
      - &inSync {field: status.sync.status, values: [Synced]}
      - *idle
      - &notRunning {field: status.operationState.phase, except: [Running, Terminating], ifPresent: true}
      # Since 3.5, Argo CD calls an autoscaler degraded until it has its first metrics. It does not say which object is degraded.
      - &outlastsNewAutoscaler
        expression: >-
          !self.?status.?resources.orValue([]).exists(r, r.?kind.orValue("") == "HorizontalPodAutoscaler") ||
          !self.?status.?health.?lastTransitionTime.hasValue() || !has(self.status.reconciledAt) ||
          timestamp(self.status.reconciledAt) - timestamp(self.status.health.lastTransitionTime) >= duration("2m")
      since: status.health.lastTransitionTime
    - <<: *compared
      and:
      - *degraded
      - {field: status.operationState.phase, values: [Succeeded]}
      - *idle
      - *lastSyncIsCurrent
      # A comparison just after a sync can rest on a cache that has yet to see it.
      - expression: >-
          self.status.health.?lastTransitionTime.orValue("") > self.status.operationState.?finishedAt.orValue("") ||
          has(self.status.reconciledAt) && (!has(self.status.operationState.finishedAt) ||
            timestamp(self.status.reconciledAt) - timestamp(self.status.operationState.finishedAt) >= duration("30s"))
      - *outlastsNewAutoscaler
    working:
    - field: status.operationState.phase
      values: [Running, Terminating]
      since: status.operationState.startedAt
      detail: "{status.operationState.message|status.operationState.phase}"
    - {field: operation, present: true, detail: a sync has been requested}
    - {field: metadata.annotations.argocd\.argoproj\.io/refresh, present: true, detail: a refresh has been requested}
    - field: status.sourceHydrator.currentOperation.phase
      values: [Hydrating]
      since: status.sourceHydrator.currentOperation.startedAt
      detail: the manifests are being hydrated
    - field: status.sync.comparedTo
      present: true
      and: [{expression: argocd.mayHaveCompared(self), not: true}]
      detail: Argo CD has not compared the current sources and destination yet
    - some: status.resources
      field: status
      values: [OutOfSync]
      and:
      - {expression: "!self.spec.?syncPolicy.?automated.hasValue() || self.spec.syncPolicy.automated.?enabled == optional.of(false)"}
      detail: "{kind} {name} is OutOfSync, and the Application is only synced by hand"
    - {field: status.sync.status, values: [OutOfSync], since: status.operationState.startedAt}
    - {field: status.health.status, except: [Healthy], and: [*inSync, *idle], since: status.health.lastTransitionTime}
    synced:
    - *compared
    - *inSync
    - {field: status.health.status, values: [Healthy]}
    detail: "{status.sync.status}, {status.health.status}"
    # A commit that changes no manifest is synced by the comparison alone, and is in neither the history nor the last operation.
    revisionExpression: >-
      self.?status.?sync.?status.orValue("") == "Synced" && self.status.?health.?status.orValue("") == "Healthy" &&
      !has(self.operation) &&
      (self.status.?operationState.?phase.orValue("Succeeded") == "Succeeded" || !argocd.lastSyncIsCurrent(self))
      ? argocd.comparedRevision(self) : argocd.revisionBeforeFailure(self)
    observedRevisionExpression: argocd.comparedRevision(self)
- group: argoproj.io
  kinds: [ApplicationSet]
  proof: State
  notes: ["Synced means that its Applications were written, not that they have synced."]
  rules:
    generation: {from: None}
    failed:
    - {condition: ErrorOccurred}
    - {condition: InvalidRolloutConfig}
    working:
    - {condition: RolloutProgressing}
    - {field: metadata.annotations.argocd\.argoproj\.io/application-set-refresh, present: true, detail: a refresh has been requested}
    synced:
    - {condition: ResourcesUpToDate}
- group: argoproj.io
  kinds: [AppProject]
  proof: Existence
