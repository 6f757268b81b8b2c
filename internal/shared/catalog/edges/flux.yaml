entries:
- group: source.toolkit.fluxcd.io
  kinds: [Bucket, GitRepository, HelmRepository, OCIRepository]
  refresh: &refresh {annotation: reconcile.fluxcd.io/requestedAt, value: now}
  edges:
  - {type: Needs, each: spec.secretRef|spec.certSecretRef|spec.proxySecretRef|spec.verify.secretRef, kind: Secret, name: "{name}"}
- group: source.toolkit.fluxcd.io
  kinds: [GitRepository]
  repositories:
  - url: "{spec.url}"
    revision: "{spec.ref.commit|spec.ref.name|spec.ref.semver}"
    tag: "{spec.ref.tag}"
    branch: "{spec.ref.branch|'master'}"
  edges:
  - {type: Needs, each: spec.include, group: source.toolkit.fluxcd.io, kind: GitRepository, name: "{repository.name}"}
- group: source.toolkit.fluxcd.io
  kinds: [OCIRepository]
  repositories:
  - {url: "{spec.url}", revision: "{spec.ref.digest|spec.ref.semver}", tag: "{spec.ref.tag|'latest'}"}
- group: source.toolkit.fluxcd.io
  kinds: [HelmChart]
  refresh: *refresh
  edges:
  - &source
    type: Source
    each: spec.sourceRef
    <<: &reference {group: source.toolkit.fluxcd.io, kind: "{kind}", namespace: "{namespace}", name: "{name}"}
- group: kustomize.toolkit.fluxcd.io
  kinds: [Kustomization]
  refresh: *refresh
  edges:
  - *source
  - &inventory
    type: Deploys
    each: status.inventory.entries
    inventoryID: "{id}"
    cluster: &cluster "{self.spec.kubeConfig.secretRef.name|self.spec.kubeConfig.configMapRef.name}"
  - {type: Needs, each: spec.dependsOn, group: kustomize.toolkit.fluxcd.io, kind: Kustomization, namespace: "{namespace}", name: "{name}"}
  - {type: Needs, each: spec.decryption.secretRef|spec.kubeConfig.secretRef, kind: Secret, name: "{name}"}
  - each: spec.postBuild.substituteFrom
    <<: &values {type: Needs, when: [{field: optional, not: true}], kind: "{kind}", name: "{name}"}
- group: helm.toolkit.fluxcd.io
  kinds: [HelmRelease]
  refresh: *refresh
  edges:
  - {type: Source, each: spec.chartRef, <<: *reference}
  - type: Source
    when: [{field: spec.chartRef, present: false}]
    group: source.toolkit.fluxcd.io
    kind: HelmChart
    name: "{status.helmChart}"
  - {type: Source, each: spec.chart.spec.sourceRef, when: [{field: self.status.helmChart, present: false}], <<: *reference}
  - *inventory
  # Hooks are in no inventory, and an earlier release's may still be there.
  - type: Deploys
    when:
    - expression: >-
        self.?status.?conditions.orValue([]).exists(c, c.type == "Released" && c.status == "False" &&
          c.message.matches("hooks failed|failed (pre|post)-install"))
    hook: true
    group: batch
    kind: Job
    namespace: "{spec.targetNamespace}"
    selector: "helm.toolkit.fluxcd.io/name={metadata.name},helm.toolkit.fluxcd.io/namespace={metadata.namespace}"
    cluster: *cluster
  - {type: Needs, each: spec.dependsOn, group: helm.toolkit.fluxcd.io, kind: HelmRelease, namespace: "{namespace}", name: "{name}"}
  - {type: Needs, each: spec.kubeConfig.secretRef, kind: Secret, name: "{name}"}
  - {<<: *values, each: spec.valuesFrom}
- group: image.toolkit.fluxcd.io
  kinds: [ImageRepository]
  edges:
  - {type: Needs, each: spec.secretRef|spec.certSecretRef, kind: Secret, name: "{name}"}
- group: image.toolkit.fluxcd.io
  kinds: [ImagePolicy]
  edges:
  - {type: Needs, each: spec.imageRepositoryRef, group: image.toolkit.fluxcd.io, kind: ImageRepository, namespace: "{namespace}", name: "{name}"}
- group: image.toolkit.fluxcd.io
  kinds: [ImageUpdateAutomation]
  edges:
  - {type: Needs, each: spec.sourceRef, <<: *reference}
