title: Argo CD
entries:
- group: argoproj.io
  kinds: [Application]
  proof: State
  caveats:
  - It has no generation. An edit of its sources or destination is progressing until Argo CD has compared it, and other edits go unnoticed.
  - It is synced with the revision that Argo CD last fetched, which may not be the newest commit.
  - A null inside helm.valuesObject can keep it progressing, since Argo CD drops it from the status.
  rules:
    generation: {from: None}
    suspended:
    - field: metadata.annotations.argocd\.argoproj\.io/skip-reconcile
      values: ["true"]
      detail: the annotation argocd.argoproj.io/skip-reconcile is set
    failed:
    # Conditions have no status. These three are set without a comparison.
    - {some: status.conditions, field: type, values: [DeletionError, InvalidSpecError, UnknownError], detail: "{message}"}
    - some: status.conditions
      field: type
      values: ["*Error"]
      and:
      - {field: self.operation, present: false}
      # The status is about the sources and destination in comparedTo. Argo CD leaves some empty values out
      # of that copy and adds others, so where the two differ they are compared again without any.
      - &compared
        expression: |-
          !self.?status.?sync.?comparedTo.hasValue() || [self.status.sync.comparedTo].all(seen,
            ["name", "namespace", "server"].all(key,
              key == "server" && self.spec.?destination.?server.orValue("") == "" ||
              self.spec.?destination[?key].orValue("") == seen.?destination[?key].orValue("")) &&
            (has(self.spec.sourceHydrator)
              ? [self.spec.sourceHydrator].all(hydrator,
                  seen.?source.?repoURL == hydrator.syncSource.?repoURL.or(hydrator.drySource.?repoURL) &&
                  seen.?source.?path == hydrator.syncSource.?path &&
                  seen.?source.?targetRevision == hydrator.syncSource.?targetBranch &&
                  [self.status.?sourceHydrator.?currentOperation.?sourceHydrator.orValue(hydrator)].all(hydrated,
                    ["repoURL", "path", "targetRevision"].all(key,
                      hydrated.drySource[?key].orValue("") == hydrator.drySource[?key].orValue(""))))
              : [size(self.spec.?sources.orValue([])) > 0
                  ? [self.spec.sources, seen.?sources.orValue([])]
                  : [dyn([self.spec.?source.orValue({})]), dyn([seen.?source.orValue({})])]].all(sides,
                  sides[0] == sides[1] || [[dyn(""), dyn(false), dyn([]), dyn({})]].all(empty,
                    [sides.map(side, side.map(source, source
                      .transformMap(name, tool, type(tool) != map ? tool : dyn(tool.transformMap(key, value, !(value in empty),
                        type(value) != list ? value : dyn(value.map(item,
                          type(item) != map ? item : dyn(item.transformMap(k, v, !(v in empty), v)))))))
                      .transformMap(name, value, !(value in empty), value)))].all(trimmed, trimmed[0] == trimmed[1])))))
      detail: "{message}"
    - field: status.sourceHydrator.currentOperation.phase
      values: [Failed]
      and: [*compared]
      detail: "{status.sourceHydrator.currentOperation.message}"
    # The last operation stays in the status after the spec or the branch has moved on.
    - field: status.operationState.phase
      values: [Failed, Error]
      and:
      - &idle {field: operation, present: false}
      - &operationIsCurrent
        expression: |-
          self.status.?operationState.?syncResult.?revision.orValue("") == "" &&
          size(self.status.?operationState.?syncResult.?revisions.orValue([])) == 0
            ? self.status.?operationState.?phase.orValue("") in ["Failed", "Error"] && self.status.?sync.?status.orValue("") != "Synced"
            : [self.status.operationState.syncResult].all(result, size(result.?revisions.orValue([])) > 0
              ? result.revisions == self.status.?sync.?revisions.orValue([]) &&
                (!has(result.sources) || result.?sources == self.status.?sync.?comparedTo.?sources)
              : result.revision == self.status.?sync.?revision.orValue("") &&
                (!has(result.source) || result.?source == self.status.?sync.?comparedTo.?source))
      - *compared
      detail: "{status.operationState.message}"
    # Health is about what is live, which is an earlier revision until a sync has run.
    - field: status.health.status
      values: [Degraded]
      and:
      - *idle
      - &notRunning {field: status.operationState.phase, except: [Running, Terminating], ifPresent: true}
      - {field: status.sync.status, values: [Synced]}
      - *compared
    - field: status.health.status
      values: [Degraded]
      and: [*idle, *notRunning, *operationIsCurrent, *compared]
    working:
    - field: status.operationState.phase
      values: [Running, Terminating]
      detail: "{status.operationState.message|status.operationState.phase}"
    - {field: operation, present: true, detail: a sync has been requested}
    - {field: metadata.annotations.argocd\.argoproj\.io/refresh, present: true, detail: a refresh has been requested}
    - {field: status.sourceHydrator.currentOperation.phase, values: [Hydrating], detail: the manifests are being hydrated}
    synced:
    - field: status.sync.comparedTo
      present: true
      and: [*compared]
      proves: Comparison
      detail: Argo CD has not compared the current sources and destination yet
    - {field: status.sync.status, values: [Synced]}
    - {field: status.health.status, values: [Healthy]}
    detail: "{status.sync.status}, {status.health.status}"
- group: argoproj.io
  kinds: [ApplicationSet]
  proof: State
  caveats: ["Synced means that its Applications were written, not that they have synced."]
  rules:
    generation: {from: None}
    failed:
    - {condition: ErrorOccurred}
    - {condition: InvalidRolloutConfig}
    working:
    - {condition: RolloutProgressing}
    synced:
    - {condition: ResourcesUpToDate}
- group: argoproj.io
  kinds: [AppProject]
  proof: Existence
