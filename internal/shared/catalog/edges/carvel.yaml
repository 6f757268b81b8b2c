entries:
- group: kappctrl.k14s.io
  kinds: [App]
  repositories:
  - each: spec.fetch
    url: "{git.url|image.url|imgpkgBundle.image|helmChart.repository.url|helmChart.name}"
    chart: "{helmChart.name}"
    revision: "{git.ref|git.refSelection.semver.constraints|helmChart.version}"
  edges:
  # It has no list of its objects, only their label, their kinds and their namespaces.
  - type: Deploys
    each: status.deploy.kapp.associatedResources.groupKinds
    group: "{group}"
    kind: "{kind}"
    namespaces: self.status.deploy.kapp.associatedResources.namespaces
    selector: "{self.status.deploy.kapp.associatedResources.label}"
    cluster: "{self.spec.cluster.kubeconfigSecretRef.name}"
  - {type: Needs, each: spec.fetch.git.secretRef|spec.fetch.helmChart.repository.secretRef|spec.cluster.kubeconfigSecretRef, kind: Secret, name: "{name}"}
  - &account {type: Needs, kind: ServiceAccount, name: "{spec.serviceAccountName}"}
- group: packaging.carvel.dev
  kinds: [PackageInstall]
  edges:
  - {type: Deploys, group: kappctrl.k14s.io, kind: App, name: "{metadata.name}"}
  - {type: Needs, each: spec.values.secretRef, kind: Secret, name: "{name}"}
  - *account
