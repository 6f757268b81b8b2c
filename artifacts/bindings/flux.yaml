# Flux.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-flux
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- apiGroups: [kustomize.toolkit.fluxcd.io]
  resources: [kustomizations]
  verbs: [get, list, watch]
- apiGroups: [helm.toolkit.fluxcd.io]
  resources: [helmreleases]
  verbs: [get, list, watch]
- apiGroups: [source.toolkit.fluxcd.io]
  resources: [gitrepositories]
  verbs: [get, list, watch]
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: kustomizations.kustomize.toolkit.fluxcd.io
spec:
  resource: {group: kustomize.toolkit.fluxcd.io, version: v1, kind: Kustomization}
  state:
    type: conditions
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: helmreleases.helm.toolkit.fluxcd.io
spec:
  resource: {group: helm.toolkit.fluxcd.io, version: v2, kind: HelmRelease}
  state:
    type: conditions
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: gitrepositories.source.toolkit.fluxcd.io
spec:
  resource: {group: source.toolkit.fluxcd.io, version: v1, kind: GitRepository}
  state:
    type: conditions
