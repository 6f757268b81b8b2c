- name: an App in two namespaces
  object:
    apiVersion: kappctrl.k14s.io/v1alpha1
    kind: App
    metadata: {name: shop, namespace: apps}
    spec:
      serviceAccountName: deployer
      fetch:
      - inline: {paths: {a.yaml: ""}}
      - git: {url: "https://example.com/shop", ref: origin/main, secretRef: {name: git}}
      - helmChart: {name: redis, version: 1.0.0, repository: {url: "https://example.com/charts"}}
    status:
      deploy:
        kapp:
          associatedResources:
            label: kapp.k14s.io/app=17
            namespaces: [(cluster), cache, shop]
            groupKinds: [{group: apps, kind: Deployment}, {group: "", kind: Service}]
  want:
  - Deploys Deployment.apps cache/kapp.k14s.io/app=17
  - Deploys Deployment.apps shop/kapp.k14s.io/app=17
  - Deploys Service cache/kapp.k14s.io/app=17
  - Deploys Service shop/kapp.k14s.io/app=17
  - Needs Secret apps/git
  - Needs ServiceAccount apps/deployer
  - Tracks https://example.com/shop branch main
  - Tracks https://example.com/charts chart redis revision 1.0.0
- name: an App with only cluster-scoped objects
  object:
    apiVersion: kappctrl.k14s.io/v1alpha1
    kind: App
    metadata: {name: shop, namespace: apps}
    status: {deploy: {kapp: {associatedResources: {label: a=b, namespaces: [(cluster)], groupKinds: [{group: "", kind: Namespace}]}}}}
  want: [Deploys Namespace apps/a=b]
- name: a PackageInstall
  object: {apiVersion: packaging.carvel.dev/v1alpha1, kind: PackageInstall, metadata: {name: shop, namespace: apps}, spec: {values: [{secretRef: {name: values}}]}}
  want: [Deploys App.kappctrl.k14s.io apps/shop, Needs Secret apps/values]
