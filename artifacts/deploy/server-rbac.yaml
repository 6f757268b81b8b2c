apiVersion: v1
kind: ServiceAccount
metadata:
  name: syncstate
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-server
rules:
- apiGroups: [authentication.k8s.io]
  resources: [tokenreviews]
  verbs: [create]
- apiGroups: [authorization.k8s.io]
  resources: [subjectaccessreviews, selfsubjectaccessreviews, selfsubjectrulesreviews]
  verbs: [create]
# The front proxy's CA, in kube-system. The usual RoleBinding there would not survive a change of
# namespace by kustomize.
- apiGroups: [""]
  resources: [configmaps]
  resourceNames: [extension-apiserver-authentication]
  verbs: [get, list, watch]
# To keep the caBundle current, and to have aggregated discovery refreshed.
- apiGroups: [apiregistration.k8s.io]
  resources: [apiservices]
  resourceNames: [v1alpha1.syncstate.dev]
  verbs: [get, patch]
- apiGroups: [config.syncstate.dev]
  resources: [syncstatebindings]
  verbs: [get, list, watch]
- apiGroups: [config.syncstate.dev]
  resources: [syncstatebindings/status]
  verbs: [update]
# For admission. Policies and webhooks select namespaces by their labels.
- apiGroups: [admissionregistration.k8s.io]
  resources: [validatingadmissionpolicies, validatingadmissionpolicybindings, validatingwebhookconfigurations]
  verbs: [list, watch]
- apiGroups: [""]
  resources: [namespaces]
  verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: syncstate-server
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: syncstate-server}
subjects:
- {kind: ServiceAccount, name: syncstate}
---
# A ClusterRole with this label gives the server its permissions on targets.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-targets
aggregationRule:
  clusterRoleSelectors:
  - matchLabels:
      syncstate.dev/aggregate-to-server: "true"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: syncstate-targets
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: syncstate-targets}
subjects:
- {kind: ServiceAccount, name: syncstate}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: syncstate-ca
rules:
- apiGroups: [""]
  resources: [secrets]
  resourceNames: [syncstate-ca]
  verbs: [get, update]
# RBAC cannot limit create to one name.
- apiGroups: [""]
  resources: [secrets]
  verbs: [create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: syncstate-ca
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: syncstate-ca}
subjects:
- {kind: ServiceAccount, name: syncstate}
