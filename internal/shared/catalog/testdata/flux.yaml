# States that the recordings of this project do not show.
- name: a source is fetched and changed, and then fails
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: OCIRepository
  also: [Bucket, HelmChart, HelmRepository]
  steps:
  - {note: created with the default status, status: {observedGeneration: -1}, want: NeverSynced}
  - note: fetching
    status:
      observedGeneration: -1
      conditions:
      - {type: Reconciling, status: "True", reason: Progressing, observedGeneration: 1}
      - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 1}
    want: Progressing
  - note: stored
    status: &ready1 {observedGeneration: 1, conditions: [{type: Ready, status: "True", reason: Succeeded, observedGeneration: 1}]}
    want: Synced
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: stored again
    status: &ready2 {observedGeneration: 2, conditions: [{type: Ready, status: "True", reason: Succeeded, observedGeneration: 2}]}
    want: Synced
  - note: a new artifact
    status: {<<: *ready2, artifact: &artifact {revision: "latest@sha256:1f"}}
    want: Synced
    revision: "latest@sha256:1f"
    observedRevision: "latest@sha256:1f"
  - note: the next fetch fails
    status: {observedGeneration: 2, artifact: *artifact, conditions: [{type: Ready, status: "False", reason: AuthenticationFailed, observedGeneration: 2}]}
    want: Error
    revision: "latest@sha256:1f"
    observedRevision: ""
- name: a source fails, stalls and is suspended
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  also: [HelmRepository]
  steps:
  - note: a retried failure leaves the top-level generation behind
    status:
      observedGeneration: -1
      conditions:
      - {type: Reconciling, status: "True", reason: ProgressingWithRetry, observedGeneration: 1}
      - {type: Ready, status: "False", reason: AuthenticationFailed, message: secrets "deploy-key" not found, observedGeneration: 1}
    want: Error
    detail: deploy-key
  - {note: edited, generation: 2, want: GenerationBehind}
  - note: stalled
    status:
      observedGeneration: 2
      conditions:
      - {type: Stalled, status: "True", reason: URLInvalid, message: the URL has no scheme, observedGeneration: 2}
      - {type: Ready, status: "False", reason: URLInvalid, message: the URL has no scheme, observedGeneration: 2}
    want: Error
    stalled: true
  - {note: corrected, generation: 3, want: GenerationBehind}
  - {note: suspended, generation: 4, spec: {suspend: true}, want: Suspended}
- name: a HelmChart waits for its repository
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: HelmChart
  healthy: true
  steps:
  - note: no index yet
    status: {observedGeneration: -1, conditions: [{type: Ready, status: "False", reason: NoSourceArtifact, observedGeneration: 1}]}
    want: Progressing
  - {note: pulled, status: *ready1, want: Synced}
- name: a HelmChart has its source's revision once it has been built from that
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: HelmChart
  steps:
  - note: built
    status:
      observedGeneration: 1
      artifact: &firstChart {revision: 1.0.0}
      observedSourceArtifactRevision: main@sha1:1111111
      conditions: [{type: Ready, status: "True", reason: ChartPackageSucceeded, message: "packaged 'shop' chart with version '1.0.0'"}]
    want: Synced
    revision: 1.0.0,main@sha1:1111111
    observedRevision: 1.0.0,main@sha1:1111111
  - note: Ready is written before the artifact
    status:
      observedGeneration: 1
      artifact: *firstChart
      observedSourceArtifactRevision: main@sha1:2222222
      conditions: &secondChart [{type: Ready, status: "True", reason: ChartPackageSucceeded, message: "packaged 'shop' chart with version '1.1.0'"}]
    want: Synced
    revision: 1.0.0
    observedRevision: ""
  - note: stored
    status: {observedGeneration: 1, artifact: {revision: 1.1.0}, observedSourceArtifactRevision: "main@sha1:2222222", conditions: *secondChart}
    want: Synced
    revision: 1.1.0,main@sha1:2222222
- name: an OCIRepository has the commit that its artifact names
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: OCIRepository
  steps:
  - note: pulled
    status:
      observedGeneration: 1
      artifact: {revision: "latest@sha256:7777777", metadata: {org.opencontainers.image.revision: "main@sha1:1111111"}}
      conditions: [{type: Ready, status: "True", reason: Succeeded}]
    want: Synced
    revision: latest@sha256:7777777,main@sha1:1111111
- name: an OCI HelmRepository is not reconciled
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: HelmRepository
  steps:
  - {note: created, spec: {type: oci}, status: {}, want: Exists}
- name: an ExternalArtifact is published by another controller
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: ExternalArtifact
  steps:
  - &published
    note: published
    status: {conditions: [{type: Ready, status: "True", reason: Succeeded, observedGeneration: 1}]}
    want: Synced
  - {note: changed, generation: 2, want: GenerationBehind}
- name: an ArtifactGenerator fails after a change
  apiVersion: source.extensions.fluxcd.io/v1beta1
  kind: ArtifactGenerator
  steps:
  - *published
  - note: a pattern matches no file
    generation: 2
    status: {conditions: [{type: Ready, status: "False", reason: BuildFailed, observedGeneration: 2}]}
    want: Error
- name: a Kustomization is applied with its source, and changed twice in quick succession
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  healthy: true
  steps:
  - note: the source is still being cloned
    status:
      observedGeneration: -1
      conditions: [{type: Ready, status: "False", reason: ArtifactFailed, message: Source artifact not found, observedGeneration: 1}]
    want: Progressing
  - note: waits for another Kustomization
    status: {observedGeneration: -1, conditions: [{type: Ready, status: "False", reason: DependencyNotReady, observedGeneration: 1}]}
    want: Progressing
  - {note: applied, status: *ready1, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: the result of generation 2 is stamped with generation 3
    generation: 3
    status: {observedGeneration: 2, conditions: [{type: Ready, status: "True", reason: ReconciliationSucceeded, observedGeneration: 3}]}
    want: GenerationBehind
  - note: a new commit interrupts the health checks
    status: {observedGeneration: 2, conditions: [{type: Ready, status: "False", reason: HealthCheckCanceled, observedGeneration: 3}]}
    want: Progressing
  - note: applied again
    status: {observedGeneration: 3, conditions: [{type: Ready, status: "True", reason: ReconciliationSucceeded, observedGeneration: 3}]}
    want: Synced
- name: a Kustomization is refused its source
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  steps:
  - note: a source in another namespace is not allowed
    generation: 3
    status:
      observedGeneration: 2
      conditions:
      - {type: Stalled, status: "True", reason: AccessDenied, observedGeneration: 3}
      - {type: Ready, status: "False", reason: AccessDenied, observedGeneration: 3}
    want: Error
    stalled: true
- name: a HelmRelease of an OCI chart is upgraded
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  steps:
  - note: installed
    status: {<<: *ready1, history: [{status: deployed, chartVersion: 1.0.0+1f, ociDigest: "sha256:1f"}]}
    want: Synced
    revision: "1.0.0+1f,sha256:1f"
  - note: the upgrade fails
    status:
      <<: &attempt {observedGeneration: 1, lastAttemptedRevision: 2.0.0+2e, lastAttemptedRevisionDigest: "sha256:2e"}
      history:
      - {status: failed, chartVersion: 2.0.0+2e, ociDigest: "sha256:2e"}
      - {status: deployed, chartVersion: 1.0.0+1f, ociDigest: "sha256:1f"}
      conditions: [{type: Ready, status: "False", reason: UpgradeFailed, observedGeneration: 1}]
    want: Error
    revision: "1.0.0+1f,sha256:1f"
    observedRevision: "2.0.0+2e,sha256:2e"
  - note: the next chart cannot be loaded, which comes before any attempt
    status:
      <<: *attempt
      conditions: [{type: Ready, status: "False", reason: ArtifactFailed, message: "Could not load chart: no Chart.yaml", observedGeneration: 1}]
    want: Error
    observedRevision: ""
- name: an upgrade is rolled back until its retries run out, and is fixed
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  steps:
  - note: rolled back
    generation: 2
    status:
      observedGeneration: 1
      lastAttemptedGeneration: 2
      conditions:
      - {type: Reconciling, status: "True", reason: ProgressingWithRetry, observedGeneration: 2}
      - &rolledBack {type: Ready, status: "False", reason: RollbackSucceeded, message: rolled back to web.v1, observedGeneration: 2}
      - &upgradeFailed {type: Released, status: "False", reason: UpgradeFailed, message: a hook timed out, observedGeneration: 2}
    want: Error
    detail: hook timed out
  - note: given up
    status:
      observedGeneration: 2
      lastAttemptedGeneration: 2
      conditions: [{type: Stalled, status: "True", reason: RetriesExceeded, observedGeneration: 2}, *rolledBack, *upgradeFailed]
    want: Error
    stalled: true
    detail: hook timed out
  - {note: a reset is requested, metadata: {annotations: {reconcile.fluxcd.io/requestedAt: now}}, want: Error}
  - {note: values corrected, metadata: {}, generation: 3, want: GenerationBehind}
  - note: upgrading, with the old failure still listed
    status:
      observedGeneration: 2
      lastAttemptedGeneration: 3
      conditions:
      - {type: Reconciling, status: "True", reason: Progressing, observedGeneration: 3}
      - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 3}
      - *upgradeFailed
    want: Progressing
  - note: valuesFrom names a missing Secret, which comes before any attempt
    generation: 4
    status:
      observedGeneration: 2
      lastAttemptedGeneration: 3
      conditions: [{type: Ready, status: "False", reason: ValuesError, observedGeneration: 4}, *upgradeFailed]
    want: Error
- name: an ImagePolicy waits for a scan
  apiVersion: image.toolkit.fluxcd.io/v1
  kind: ImagePolicy
  also: [ImageRepository, ImageUpdateAutomation]
  healthy: true
  steps:
  - note: no tags yet
    status: {observedGeneration: -1, conditions: [{type: Ready, status: "False", reason: DependencyNotReady, observedGeneration: 1}]}
    want: Progressing
  - {note: resolved, status: *ready1, want: Synced}
- name: a Receiver lacks its token
  apiVersion: notification.toolkit.fluxcd.io/v1
  kind: Receiver
  steps:
  - note: no Secret
    status: {observedGeneration: -1, conditions: [{type: Ready, status: "False", reason: TokenNotFound, observedGeneration: 1}]}
    want: Error
  - {note: Secret created, status: *ready1, want: Synced}
- name: an older release validates alerts and providers
  apiVersion: notification.toolkit.fluxcd.io/v1beta2
  kind: Provider
  also: [Alert]
  steps:
  - note: invalid
    status: {observedGeneration: -1, conditions: [{type: Ready, status: "False", reason: ValidationFailed, observedGeneration: 1}]}
    want: Error
  - {note: corrected, generation: 2, status: *ready2, want: Synced}
