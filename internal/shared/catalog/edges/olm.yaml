entries:
- group: operators.coreos.com
  kinds: [Subscription]
  edges:
  - {type: Deploys, group: operators.coreos.com, kind: ClusterServiceVersion, name: "{status.installedCSV}"}
  - {type: Needs, group: operators.coreos.com, kind: CatalogSource, namespace: "{spec.sourceNamespace}", name: "{spec.source}"}
