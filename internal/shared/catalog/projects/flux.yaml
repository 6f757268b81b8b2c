title: Flux
entries:
# Flux stamps a condition with the object's latest generation, not with the one that it reconciled. Only
# status.observedGeneration tells, and that advances on success or on a stall, not on a retried failure.
- group: source.toolkit.fluxcd.io
  kinds: [Bucket, GitRepository]
  proof: Generation
  rules:
    <<: &reconciled
      generation: &generation {successOnly: true}
      suspended: &suspended
      - {field: spec.suspend, detail: spec.suspend is set}
      failed:
      # A stall is final only once that field confirms which generation it is about, and no request has overtaken it.
      - condition: Stalled
        and:
        - &handled
          field: metadata.annotations.reconcile\.fluxcd\.io/requestedAt
          equals: status.lastHandledReconcileAt
          ifPresent: true
        generationPath: status.observedGeneration
        final: true
      - {condition: Stalled}
      # Other reasons, such as NoSourceArtifact and DependencyNotReady, wait for another object.
      - condition: Ready
        status: "False"
        reasons: ["*Failed", "*Error", "*Invalid*", "*NotFound", Failure, AccessDenied, FeatureGateDisabled]
      working: &working
      - &notReady {condition: Ready, status: "False"}
      - &reconciling {condition: Reconciling}
      - &requested
        field: metadata.annotations.reconcile\.fluxcd\.io/requestedAt
        present: true
        and: [{field: metadata.annotations.reconcile\.fluxcd\.io/requestedAt, equals: status.lastHandledReconcileAt, not: true}]
        detail: a reconcile has been requested
      synced: &synced
      - {condition: Ready}
    revision: status.artifact.revision
    # A fetch that fails, or is under way, is not about the stored artifact.
    observedRevisionExpression: &fetched >-
      self.?status.?conditions.orValue([]).exists(c, c.type == "Ready" && c.status == "True")
      ? self.status.?artifact.?revision.orValue("") : ""
# An artifact's own revision comes first, and then that of what it was made from, by which a wait for a commit knows it.
- group: source.toolkit.fluxcd.io
  kinds: [OCIRepository]
  proof: Generation
  rules:
    <<: *reconciled
    revisionExpression: >-
      self.?status.?artifact.optMap(artifact, ([artifact.revision] +
        [?artifact.?metadata[?"org.opencontainers.image.revision"]].filter(origin, origin.matches("^[!-~]{1,200}$"))).join(","))
    observedRevisionExpression: *fetched
- group: source.toolkit.fluxcd.io
  kinds: [HelmChart]
  proof: Generation
  rules:
    <<: *reconciled
    # The source's revision is noted before the chart is built, and Ready names the new version one write before the artifact does.
    revisionExpression: >-
      self.?status.?artifact.optMap(artifact, ([artifact.revision] + [?self.status.?observedSourceArtifactRevision].filter(source,
        self.status.conditions.exists(c, c.type == "Ready" && c.status == "True" &&
          (!has(c.message) || c.message.contains("'" + artifact.revision + "'") || !c.message.contains("with version '"))))).join(","))
    observedRevisionExpression: >-
      self.?status.?conditions.orValue([]).filter(c, c.type == "Ready" && c.status == "True" &&
        (!has(c.message) || c.message.contains("'" + self.status.artifact.revision + "'") || !c.message.contains("with version '")))
        .map(c, [self.status.artifact.revision, ?self.status.?observedSourceArtifactRevision].join(","))[?0]
- group: source.toolkit.fluxcd.io
  kinds: [HelmRepository]
  proof: Generation
  notes: ["Nothing reconciles a HelmRepository of type oci, so it is synced once it exists."]
  rules:
    <<: *reconciled
    passiveWhen:
    - {field: spec.type, values: [oci]}
    revision: status.artifact.revision
    observedRevisionExpression: *fetched
- group: source.toolkit.fluxcd.io
  kinds: [ExternalArtifact]
  proof: Generation
  rules:
    generation: {from: Conditions}
    failed:
    - {condition: Stalled, final: true}
    - &generationFailed {condition: Ready, status: "False", reasons: ["*Failed", AccessDenied]}
    working: [*notReady, *reconciling]
    synced: *synced
    revision: status.artifact.revision
    observedRevisionExpression: *fetched
- group: source.extensions.fluxcd.io
  kinds: [ArtifactGenerator]
  proof: Generation
  rules:
    generation: {from: Conditions}
    failed:
    - {condition: Stalled, and: [*handled], final: true}
    - *generationFailed
    working: *working
    synced: *synced
- group: kustomize.toolkit.fluxcd.io
  kinds: [Kustomization]
  proof: Generation
  notes: ["It waits for its objects to be healthy only if it sets spec.wait or spec.healthChecks."]
  rules:
    generation: *generation
    suspended: *suspended
    failed:
    - {condition: Stalled, and: [*handled], final: true}
    # Each retry moves the times of the conditions. A failed build leaves no history, so it counts from the last success.
    - condition: Ready
      status: "False"
      reasons: [BuildFailed]
      since: status.history.lastReconciled
    - {condition: Ready, status: "False", reasons: ["*Failed", AccessDenied], except: [ArtifactFailed]}
    # ArtifactFailed is also the reason while the source is first fetched, so only the message tells.
    - some: status.conditions
      field: message
      values: ["kustomization path not found*"]
      and: [{field: type, values: [Ready]}]
      generationPath: observedGeneration
      since: self.status.history.lastReconciled|lastTransitionTime
      detail: "{message}"
    working:
    - *notReady
    - *reconciling
    - *requested
    # The history has one entry for all attempts at a revision that ended alike.
    - some: status.history
      where: entry == self.status.history[0] && self.status.conditions.exists(c, c.type == "Ready" && c.status != "True")
      field: lastReconciledStatus
      except: [ReconciliationSucceeded]
      and: [{field: metadata.revision, equals: self.status.lastAttemptedRevision}]
      since: firstReconciled
      detail: the last attempt has failed
    synced: *synced
    revisionExpression: >-
      self.?status.?lastAppliedRevision.optMap(revision, ([revision] +
        [?self.status.?lastAppliedOriginRevision].filter(origin, origin.matches("^[!-~]{1,200}$"))).join(","))
    # These failures come before an attempt is recorded.
    observedRevisionExpression: >-
      self.?status.?conditions.orValue([]).exists(c, c.type == "Ready" && c.status == "False" &&
        c.reason in ["AccessDenied", "ArtifactFailed", "DependencyNotReady"])
      ? "" : self.?status.?lastAttemptedRevision.orValue("")
- group: helm.toolkit.fluxcd.io
  kinds: [HelmRelease]
  proof: Generation
  notes: ["One whose chart cannot be fetched is progressing. The error is on its HelmChart or OCIRepository."]
  rules:
    generation: *generation
    suspended: *suspended
    failed:
    # The outcome of a Helm action is about lastAttemptedGeneration, whatever its condition says. Released
    # comes first because it keeps the cause, while Ready goes on to speak of the rollback.
    - condition: Released
      status: "False"
      and:
      - &exhausted {condition: Stalled, reasons: [RetriesExceeded, MissingRollbackTarget]}
      - &attempted {field: status.lastAttemptedGeneration, atLeast: metadata.generation, ifPresent: true}
      - *handled
      final: true
    - {<<: *exhausted, and: [*attempted, *handled], final: true}
    - {condition: Stalled, except: [RetriesExceeded, MissingRollbackTarget], and: [*handled], final: true}
    - condition: Released
      status: "False"
      and:
      - &actionFailed
        condition: Ready
        status: "False"
        reasons: [InstallFailed, UpgradeFailed, TestFailed, RollbackFailed, RollbackSucceeded, UninstallSucceeded]
      - *attempted
    - {<<: *actionFailed, and: [*attempted]}
    # These can come before an attempt is recorded.
    - condition: Ready
      status: "False"
      reasons: ["*Error", ConfigFactoryErr, UninstallFailed, InitFailed, GetLastReleaseFailed, ReconciliationFailed]
    - some: status.conditions
      field: message
      values: ["Could not load chart*"]
      and: [{field: type, values: [Ready]}]
      generationPath: observedGeneration
      detail: "{message}"
    working:
    - *notReady
    - *reconciling
    - *requested
    # Retries move the times of the conditions. The history has the last few attempts, and Released stays while its message does.
    - some: status.history
      where: >-
        self.status.conditions.exists(c, c.type == "Reconciling") && optional.of(entry) == self.status.history.filter(release,
          release.status == "failed" && release.?chartVersion == self.status.?lastAttemptedRevision &&
          release.?configDigest == self.status.?lastAttemptedConfigDigest).last()
      since: lastDeployed
    - condition: Released
      status: "False"
      and:
      - *reconciling
      - {expression: "self.status.?history[?0].?chartVersion == self.status.?lastAttemptedRevision"}
    synced: *synced
    # A chart from an OCIRepository is also known by its digest.
    revisionExpression: >-
      self.?status.?history.orValue([]).filter(release, release.status == "deployed")
        .map(release, release.chartVersion + (has(release.ociDigest) ? "," + release.ociDigest : ""))[?0]
    observedRevisionExpression: >-
      self.?status.?conditions.orValue([]).exists(c, c.type == "Ready" && c.status == "False" &&
        c.reason in ["AccessDenied", "ArtifactFailed", "DependencyNotReady", "SourceNotReady", "ValuesError"])
      ? "" : [self.status.?lastAttemptedRevision.orValue(""), self.status.?lastAttemptedRevisionDigest.orValue("")]
        .filter(revision, revision != "").join(",")
- group: image.toolkit.fluxcd.io
  kinds: [ImagePolicy, ImageRepository, ImageUpdateAutomation]
  proof: Generation
  rules: *reconciled
- group: notification.toolkit.fluxcd.io
  kinds: [Receiver]
  proof: Generation
  rules: *reconciled
- group: notification.toolkit.fluxcd.io
  kinds: [Alert, Provider]
  proof: Existence
- group: notification.toolkit.fluxcd.io
  kinds: [Alert, Provider]
  versions: [v1beta1, v1beta2]
  proof: Generation
  mayNeverReport: true
  notes: ["A release that also serves v1beta3 writes no status."]
  rules: *reconciled
