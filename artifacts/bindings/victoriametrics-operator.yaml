# Generated from the catalog by `make generate`. DO NOT EDIT.
# VictoriaMetrics operator.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-victoriametrics-operator
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [operator.victoriametrics.com], resources: [vmsingles, vmclusters, vmagents, vmalerts, vmalertmanagers, vmauths, vmanomalies, vlsingles, vlclusters, vlagents, vtsingles, vtclusters], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: vmsingles.operator.victoriametrics.com
spec:
  resource: {group: operator.victoriametrics.com, kind: VMSingle}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: vmclusters.operator.victoriametrics.com
spec:
  resource: {group: operator.victoriametrics.com, kind: VMCluster}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: vmagents.operator.victoriametrics.com
spec:
  resource: {group: operator.victoriametrics.com, kind: VMAgent}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: vmalerts.operator.victoriametrics.com
spec:
  resource: {group: operator.victoriametrics.com, kind: VMAlert}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: vmalertmanagers.operator.victoriametrics.com
spec:
  resource: {group: operator.victoriametrics.com, kind: VMAlertmanager}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: vmauths.operator.victoriametrics.com
spec:
  resource: {group: operator.victoriametrics.com, kind: VMAuth}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: vmanomalies.operator.victoriametrics.com
spec:
  resource: {group: operator.victoriametrics.com, kind: VMAnomaly}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: vlsingles.operator.victoriametrics.com
spec:
  resource: {group: operator.victoriametrics.com, kind: VLSingle}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: vlclusters.operator.victoriametrics.com
spec:
  resource: {group: operator.victoriametrics.com, kind: VLCluster}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: vlagents.operator.victoriametrics.com
spec:
  resource: {group: operator.victoriametrics.com, kind: VLAgent}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: vtsingles.operator.victoriametrics.com
spec:
  resource: {group: operator.victoriametrics.com, kind: VTSingle}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: vtclusters.operator.victoriametrics.com
spec:
  resource: {group: operator.victoriametrics.com, kind: VTCluster}
  state: {type: auto}
