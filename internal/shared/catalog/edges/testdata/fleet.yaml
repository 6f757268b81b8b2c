- name: a repository for the local cluster
  object:
    apiVersion: fleet.cattle.io/v1alpha1
    kind: GitRepo
    metadata: {name: shop, namespace: fleet-local}
    spec: {repo: "https://example.com/shop", clientSecretName: git}
    status: &resources {resources: [{apiVersion: apps/v1, kind: Deployment, namespace: shop, name: web, state: Ready}]}
  want:
  - Deploys Bundle.fleet.cattle.io fleet-local/fleet.cattle.io/repo-name=shop
  - Needs Secret fleet-local/git
  - Deploys Deployment.apps shop/web
  - Tracks https://example.com/shop branch master
- name: a chart for other clusters
  object:
    apiVersion: fleet.cattle.io/v1alpha1
    kind: HelmOp
    metadata: {name: shop, namespace: fleet-default}
    spec: {helm: {repo: "https://example.com/charts", chart: web, version: 1.x}}
    status: *resources
  want:
  - Deploys Bundle.fleet.cattle.io fleet-default/shop
  - Deploys Deployment.apps shop/web in fleet-default
  - Tracks https://example.com/charts chart web revision 1.x
