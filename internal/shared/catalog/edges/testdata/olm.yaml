- name: a Subscription
  object:
    apiVersion: operators.coreos.com/v1alpha1
    kind: Subscription
    metadata: {name: etcd, namespace: operators}
    spec: {source: community, sourceNamespace: olm}
    status: {installedCSV: etcd.v1.0.0}
  want: [Deploys ClusterServiceVersion.operators.coreos.com operators/etcd.v1.0.0, Needs CatalogSource.operators.coreos.com olm/community]
