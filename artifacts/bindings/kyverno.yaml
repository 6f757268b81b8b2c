# Generated from the catalog by `make generate`. DO NOT EDIT.
# Kyverno.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-kyverno
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [kyverno.io], resources: [clusterpolicies, policies, updaterequests], verbs: [get, list, watch]}
- {apiGroups: [policies.kyverno.io], resources: [generatingpolicies, imagevalidatingpolicies, mutatingpolicies, validatingpolicies, namespacedgeneratingpolicies, namespacedimagevalidatingpolicies, namespacedmutatingpolicies, namespacedvalidatingpolicies], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clusterpolicies.kyverno.io
spec:
  resource: {group: kyverno.io, kind: ClusterPolicy}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: policies.kyverno.io
spec:
  resource: {group: kyverno.io, kind: Policy}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: updaterequests.kyverno.io
spec:
  resource: {group: kyverno.io, kind: UpdateRequest}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: generatingpolicies.policies.kyverno.io
spec:
  resource: {group: policies.kyverno.io, kind: GeneratingPolicy}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: imagevalidatingpolicies.policies.kyverno.io
spec:
  resource: {group: policies.kyverno.io, kind: ImageValidatingPolicy}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: mutatingpolicies.policies.kyverno.io
spec:
  resource: {group: policies.kyverno.io, kind: MutatingPolicy}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: validatingpolicies.policies.kyverno.io
spec:
  resource: {group: policies.kyverno.io, kind: ValidatingPolicy}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: namespacedgeneratingpolicies.policies.kyverno.io
spec:
  resource: {group: policies.kyverno.io, kind: NamespacedGeneratingPolicy}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: namespacedimagevalidatingpolicies.policies.kyverno.io
spec:
  resource: {group: policies.kyverno.io, kind: NamespacedImageValidatingPolicy}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: namespacedmutatingpolicies.policies.kyverno.io
spec:
  resource: {group: policies.kyverno.io, kind: NamespacedMutatingPolicy}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: namespacedvalidatingpolicies.policies.kyverno.io
spec:
  resource: {group: policies.kyverno.io, kind: NamespacedValidatingPolicy}
  state: {type: auto}
