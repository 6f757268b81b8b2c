- name: objects and the hooks of this revision
  object:
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop, namespace: team}
    spec:
      project: default
      source: {repoURL: "https://git.example.com/shop.git", path: prod}
      destination: {server: "https://kubernetes.default.svc", namespace: shop}
    status:
      controllerNamespace: argocd
      sync: {revision: b}
      resources:
      - {group: apps, version: v1, kind: Deployment, namespace: shop, name: web, status: Synced}
      - {version: v1, kind: ConfigMap, namespace: shop, name: old, status: OutOfSync, requiresPruning: true}
      - {group: batch, version: v1, kind: Job, namespace: shop, name: earlier, hook: true}
      operationState:
        syncResult:
          revision: b
          resources:
          - {group: batch, version: v1, kind: Job, namespace: shop, name: migrate, hookType: PreSync, hookPhase: Succeeded}
          - {group: apps, version: v1, kind: Deployment, namespace: shop, name: web, hookPhase: Running}
  want:
  - Deploys Deployment.apps shop/web
  - Deploys Job.batch shop/migrate (hook)
  - Needs AppProject.argoproj.io argocd/default
  - Tracks https://git.example.com/shop.git revision HEAD
- name: several sources, another cluster, and the hooks of an earlier revision
  object:
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop, namespace: argocd}
    spec:
      source: {repoURL: "https://git.example.com/ignored.git"}
      sources:
      - {repoURL: "https://charts.example.com", chart: shop, targetRevision: 1.2.3}
      - {repoURL: "https://git.example.com/values.git", targetRevision: main, ref: values}
      destination: {name: prod}
    status:
      sync: {revisions: [1.2.3, b]}
      resources: [{version: v1, kind: Service, namespace: shop, name: web}]
      operationState:
        syncResult:
          revisions: [1.2.3, a]
          resources: [{group: batch, version: v1, kind: Job, namespace: shop, name: migrate, hookType: PreSync, hookPhase: Failed}]
  want:
  - Deploys Service shop/web in prod
  - Tracks https://charts.example.com chart shop revision 1.2.3
  - Tracks https://git.example.com/values.git revision main
- name: a set
  object:
    apiVersion: argoproj.io/v1alpha1
    kind: ApplicationSet
    metadata: {name: shops, namespace: argocd}
    status: {resources: [{namespace: argocd, name: shop-eu, status: Synced}]}
  want: [Deploys Application.argoproj.io argocd/shop-eu]
