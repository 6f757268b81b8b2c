entries:
- group: fleet.cattle.io
  kinds: [GitRepo]
  repositories:
  - {url: "{spec.repo}", revision: "{spec.revision}", branch: "{spec.branch|'master'}"}
  edges:
  # Its own summary lags 5 s behind theirs.
  - {type: Deploys, group: fleet.cattle.io, kind: Bundle, selector: "fleet.cattle.io/repo-name={metadata.name}"}
  - {type: Needs, kind: Secret, name: "{spec.clientSecretName}"}
- group: fleet.cattle.io
  kinds: [HelmOp]
  repositories:
  - {url: "{spec.helm.repo|spec.helm.chart}", chart: "{spec.helm.chart}", revision: "{spec.helm.version}"}
  edges:
  - {type: Deploys, group: fleet.cattle.io, kind: Bundle, name: "{metadata.name}"}
- group: fleet.cattle.io
  kinds: [GitRepo, HelmOp]
  edges:
  # A namespace is a group of clusters, and one of them has only the cluster that Fleet runs in.
  - type: Deploys
    each: status.resources
    group: "{apiVersion}"
    kind: "{kind}"
    namespace: "{namespace}"
    name: "{name}"
    cluster: "{self.metadata.namespace}"
    thisCluster: [fleet-local]
  - {type: Needs, kind: Secret, name: "{spec.helmSecretName}"}
