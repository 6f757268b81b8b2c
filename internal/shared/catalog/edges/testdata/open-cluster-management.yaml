- name: a work for a managed cluster
  object:
    apiVersion: work.open-cluster-management.io/v1
    kind: ManifestWork
    metadata: {name: shop, namespace: east}
    status: &applied {resourceStatus: {manifests: [{resourceMeta: {group: apps, version: v1, kind: Deployment, namespace: shop, name: web}}]}}
  want: [Deploys Deployment.apps shop/web in east]
- name: a work for the hub
  object: {apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork, metadata: {name: shop, namespace: local-cluster}, status: *applied}
  want: [Deploys Deployment.apps shop/web]
