title: Flux
entries:
# Flux stamps a condition with the object's latest generation, not with the one that it reconciled. Only
# status.observedGeneration tells, and that advances on success or on a stall, not on a retried failure.
- group: source.toolkit.fluxcd.io
  kinds: [Bucket, GitRepository, HelmChart, OCIRepository]
  proof: Generation
  rules: &reconciled
    generation: &generation {successOnly: true}
    suspended: &suspended
    - {field: spec.suspend, detail: spec.suspend is set}
    failed: &failed
    # A stall is final only once that field confirms which generation it is about.
    - {condition: Stalled, generationPath: status.observedGeneration, final: true}
    - {condition: Stalled}
    # Other reasons, such as NoSourceArtifact and DependencyNotReady, wait for another object.
    - condition: Ready
      status: "False"
      reasons: ["*Failed", "*Error", "*Invalid*", "*NotFound", Failure, AccessDenied, FeatureGateDisabled]
    working: &working
    - {condition: Ready, status: "False"}
    - {condition: Reconciling}
    synced: &synced
    - {condition: Ready}
- group: source.toolkit.fluxcd.io
  kinds: [HelmRepository]
  proof: Generation
  caveats: ["Nothing reconciles a HelmRepository of type oci, so it is synced once it exists."]
  rules:
    generation: *generation
    passiveWhen:
    - {field: spec.type, values: [oci]}
    suspended: *suspended
    failed: *failed
    working: *working
    synced: *synced
- group: source.toolkit.fluxcd.io
  kinds: [ExternalArtifact]
  proof: Generation
  rules: &generated
    generation: {from: Conditions}
    failed:
    - {condition: Stalled, final: true}
    - {condition: Ready, status: "False", reasons: ["*Failed", AccessDenied]}
    working: *working
    synced: *synced
- group: source.extensions.fluxcd.io
  kinds: [ArtifactGenerator]
  proof: Generation
  rules: *generated
- group: kustomize.toolkit.fluxcd.io
  kinds: [Kustomization]
  proof: Generation
  caveats:
  - It is synced with the revision that Flux last fetched, which may not be the newest commit.
  - It waits for its objects to be healthy only if it sets spec.wait or spec.healthChecks.
  rules:
    generation: *generation
    suspended: *suspended
    failed:
    - {condition: Stalled, final: true}
    - {condition: Ready, status: "False", reasons: ["*Failed", AccessDenied], except: [ArtifactFailed]}
    # ArtifactFailed is also the reason while the source is first fetched, so only the message tells.
    - some: status.conditions
      field: message
      values: ["kustomization path not found*"]
      and: [{field: type, values: [Ready]}]
      generationPath: observedGeneration
      detail: "{message}"
    working: *working
    synced: *synced
- group: helm.toolkit.fluxcd.io
  kinds: [HelmRelease]
  proof: Generation
  caveats: ["One whose chart cannot be fetched is progressing. The error is on its HelmChart or OCIRepository."]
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
      final: true
    - {<<: *exhausted, and: [*attempted], final: true}
    - {condition: Stalled, except: [RetriesExceeded, MissingRollbackTarget], final: true}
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
    working: *working
    synced: *synced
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
  caveats: ["A release that also serves v1beta3 writes no status."]
  rules: *reconciled
