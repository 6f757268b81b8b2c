# Generated from the catalog by `make generate`. DO NOT EDIT.
# Gatekeeper.
# `kubectl syncstate bind --all` also covers the project's other kinds that a cluster serves.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-gatekeeper
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [connection.gatekeeper.sh], resources: [connections], verbs: [get, list, watch]}
- {apiGroups: [expansion.gatekeeper.sh], resources: [expansiontemplate], verbs: [get, list, watch]}
- {apiGroups: [mutations.gatekeeper.sh], resources: [assign, assignimage, assignmetadata, modifyset], verbs: [get, list, watch]}
- {apiGroups: [templates.gatekeeper.sh], resources: [constrainttemplates], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: constrainttemplates.templates.gatekeeper.sh
spec:
  resource: {group: templates.gatekeeper.sh, kind: ConstraintTemplate}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: assign.mutations.gatekeeper.sh
spec:
  resource: {group: mutations.gatekeeper.sh, kind: Assign}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: assignimage.mutations.gatekeeper.sh
spec:
  resource: {group: mutations.gatekeeper.sh, kind: AssignImage}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: assignmetadata.mutations.gatekeeper.sh
spec:
  resource: {group: mutations.gatekeeper.sh, kind: AssignMetadata}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: modifyset.mutations.gatekeeper.sh
spec:
  resource: {group: mutations.gatekeeper.sh, kind: ModifySet}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: expansiontemplate.expansion.gatekeeper.sh
spec:
  resource: {group: expansion.gatekeeper.sh, kind: ExpansionTemplate}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: connections.connection.gatekeeper.sh
spec:
  resource: {group: connection.gatekeeper.sh, kind: Connection}
  state: {type: auto}
