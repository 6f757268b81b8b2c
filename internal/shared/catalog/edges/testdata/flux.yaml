- name: a Kustomization
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: flux-system}
    spec:
      sourceRef: {kind: GitRepository, name: shop}
      dependsOn: [{name: crds, namespace: platform}]
      postBuild: {substituteFrom: [{kind: ConfigMap, name: vars}, {kind: Secret, name: extra, optional: true}]}
    status:
      inventory:
        entries:
        - {id: shop_web__Service, v: v1}
        - {id: shop_web_apps_Deployment, v: v1}
        - {id: _system__shop_rbac.authorization.k8s.io_ClusterRole, v: v1}
  want:
  - Source GitRepository.source.toolkit.fluxcd.io flux-system/shop
  - Deploys Service shop/web
  - Deploys Deployment.apps shop/web
  - Deploys ClusterRole.rbac.authorization.k8s.io flux-system/system:shop
  - Needs Kustomization.kustomize.toolkit.fluxcd.io platform/crds
  - Needs ConfigMap flux-system/vars
- name: a HelmRelease in another cluster
  object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: shop, namespace: shop}
    spec:
      kubeConfig: {secretRef: {name: prod}}
      chart: {spec: {chart: ./chart, sourceRef: {kind: GitRepository, name: shop, namespace: flux-system}}}
    status:
      helmChart: flux-system/shop-shop
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
  want:
  - Source HelmChart.source.toolkit.fluxcd.io flux-system/shop-shop
  - Deploys Deployment.apps shop/web in prod
  - Needs Secret shop/prod
- name: a GitRepository with no ref
  object: {apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository, metadata: {name: shop, namespace: a}, spec: {url: "ssh://git@example.com/shop"}}
  want: ["Tracks ssh://git@example.com/shop branch master"]
- name: a tag wins over a branch
  object: {apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository, metadata: {name: shop, namespace: a}, spec: {url: u, ref: {branch: main, tag: v1}}}
  want: [Tracks u tag v1]
