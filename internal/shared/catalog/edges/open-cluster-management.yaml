entries:
- group: work.open-cluster-management.io
  kinds: [ManifestWork]
  edges:
  # Its namespace is named after the managed cluster. A hub that manages itself is called local-cluster.
  - type: Deploys
    each: status.resourceStatus.manifests.resourceMeta
    group: "{group}"
    kind: "{kind}"
    namespace: "{namespace}"
    name: "{name}"
    cluster: "{self.metadata.namespace}"
    thisCluster: [local-cluster]
