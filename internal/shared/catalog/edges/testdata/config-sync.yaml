- name: a branch
  object:
    apiVersion: configsync.gke.io/v1beta1
    kind: RepoSync
    metadata: {name: sync, namespace: shop}
    spec: {git: {repo: "https://example.com/shop", branch: main, revision: HEAD, secretRef: {name: git}}}
  want: [Deploys ResourceGroup.kpt.dev shop/sync, Needs Secret shop/git, "Tracks https://example.com/shop branch main"]
- name: a revision wins over a branch
  object: {apiVersion: configsync.gke.io/v1beta1, kind: RootSync, metadata: {name: a, namespace: b}, spec: {git: {repo: u, branch: main, revision: v1}}}
  want: [Deploys ResourceGroup.kpt.dev b/a, Tracks u revision v1]
- name: a chart beside settings for git that are not used
  object:
    apiVersion: configsync.gke.io/v1beta1
    kind: RootSync
    metadata: {name: a, namespace: b}
    spec: {sourceType: helm, git: {repo: u}, helm: {repo: "oci://example.com/charts", chart: web, version: 1.0.0}}
  want: [Deploys ResourceGroup.kpt.dev b/a, "Tracks oci://example.com/charts chart web revision 1.0.0"]
- name: an inventory
  object:
    apiVersion: kpt.dev/v1alpha1
    kind: ResourceGroup
    metadata: {name: a, namespace: b}
    spec: {resources: [{group: apps, kind: Deployment, namespace: shop, name: web}, {group: "", kind: Service, namespace: shop, name: web}]}
  want: [Deploys Deployment.apps shop/web, Deploys Service shop/web]
