- name: a ResourceSet
  object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata: {name: previews, namespace: shop}
    spec:
      dependsOn: [{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: widgets.example.com}]
      inputsFrom: [{kind: ResourceSetInputProvider, name: branches}]
    status: {inventory: {entries: [{id: shop_pr-7_helm.toolkit.fluxcd.io_HelmRelease, v: v2}]}}
  want:
  - Deploys HelmRelease.helm.toolkit.fluxcd.io shop/pr-7
  - Needs CustomResourceDefinition.apiextensions.k8s.io shop/widgets.example.com
  - Needs ResourceSetInputProvider.fluxcd.controlplane.io shop/branches
- name: a provider
  object: {apiVersion: fluxcd.controlplane.io/v1, kind: ResourceSetInputProvider, metadata: {name: a, namespace: shop}, spec: {secretRef: {name: token}}}
  want: [Needs Secret shop/token]
