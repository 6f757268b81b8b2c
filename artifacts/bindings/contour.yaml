# Generated from the catalog by `make generate`. DO NOT EDIT.
# Contour.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-contour
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [projectcontour.io], resources: [httpproxies, extensionservices], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: httpproxies.projectcontour.io
spec:
  resource: {group: projectcontour.io, kind: HTTPProxy}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: extensionservices.projectcontour.io
spec:
  resource: {group: projectcontour.io, kind: ExtensionService}
  state: {type: auto}
