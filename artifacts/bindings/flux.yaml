# Generated from the catalog by `make generate`. DO NOT EDIT.
# Flux.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-flux
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [helm.toolkit.fluxcd.io], resources: [helmreleases], verbs: [get, list, watch]}
- {apiGroups: [image.toolkit.fluxcd.io], resources: [imagepolicies, imagerepositories, imageupdateautomations], verbs: [get, list, watch]}
- {apiGroups: [kustomize.toolkit.fluxcd.io], resources: [kustomizations], verbs: [get, list, watch]}
- {apiGroups: [notification.toolkit.fluxcd.io], resources: [receivers], verbs: [get, list, watch]}
- {apiGroups: [source.extensions.fluxcd.io], resources: [artifactgenerators], verbs: [get, list, watch]}
- {apiGroups: [source.toolkit.fluxcd.io], resources: [buckets, gitrepositories, ocirepositories, helmcharts, helmrepositories, externalartifacts], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: buckets.source.toolkit.fluxcd.io
spec:
  resource: {group: source.toolkit.fluxcd.io, kind: Bucket}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: gitrepositories.source.toolkit.fluxcd.io
spec:
  resource: {group: source.toolkit.fluxcd.io, kind: GitRepository}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: ocirepositories.source.toolkit.fluxcd.io
spec:
  resource: {group: source.toolkit.fluxcd.io, kind: OCIRepository}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: helmcharts.source.toolkit.fluxcd.io
spec:
  resource: {group: source.toolkit.fluxcd.io, kind: HelmChart}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: helmrepositories.source.toolkit.fluxcd.io
spec:
  resource: {group: source.toolkit.fluxcd.io, kind: HelmRepository}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: externalartifacts.source.toolkit.fluxcd.io
spec:
  resource: {group: source.toolkit.fluxcd.io, kind: ExternalArtifact}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: artifactgenerators.source.extensions.fluxcd.io
spec:
  resource: {group: source.extensions.fluxcd.io, kind: ArtifactGenerator}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: kustomizations.kustomize.toolkit.fluxcd.io
spec:
  resource: {group: kustomize.toolkit.fluxcd.io, kind: Kustomization}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: helmreleases.helm.toolkit.fluxcd.io
spec:
  resource: {group: helm.toolkit.fluxcd.io, kind: HelmRelease}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: imagepolicies.image.toolkit.fluxcd.io
spec:
  resource: {group: image.toolkit.fluxcd.io, kind: ImagePolicy}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: imagerepositories.image.toolkit.fluxcd.io
spec:
  resource: {group: image.toolkit.fluxcd.io, kind: ImageRepository}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: imageupdateautomations.image.toolkit.fluxcd.io
spec:
  resource: {group: image.toolkit.fluxcd.io, kind: ImageUpdateAutomation}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: receivers.notification.toolkit.fluxcd.io
spec:
  resource: {group: notification.toolkit.fluxcd.io, kind: Receiver}
  state: {type: auto}
