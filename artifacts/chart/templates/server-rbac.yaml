{{- /* artifacts/deploy/server-rbac.yaml says what each rule is for. */ -}}
apiVersion: v1
kind: ServiceAccount
{{ include "syncstate.metadata" (list . "syncstate") }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
{{ include "syncstate.clusterMetadata" (list . "syncstate-server") }}
rules:
- apiGroups: [authentication.k8s.io]
  resources: [tokenreviews]
  verbs: [create]
- apiGroups: [authorization.k8s.io]
  resources: [subjectaccessreviews, selfsubjectaccessreviews, selfsubjectrulesreviews]
  verbs: [create]
- apiGroups: [""]
  resources: [configmaps]
  resourceNames: [extension-apiserver-authentication]
  verbs: [get, list, watch]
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
- apiGroups: [admissionregistration.k8s.io]
  resources: [validatingadmissionpolicies, validatingadmissionpolicybindings, validatingwebhookconfigurations]
  verbs: [list, watch]
- apiGroups: [""]
  resources: [namespaces]
  verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
{{ include "syncstate.clusterMetadata" (list . "syncstate-server") }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: syncstate-server}
subjects:
- {kind: ServiceAccount, name: syncstate, namespace: {{ .Release.Namespace | quote }}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
{{ include "syncstate.clusterMetadata" (list . "syncstate-targets") }}
aggregationRule:
  clusterRoleSelectors:
  - matchLabels:
      syncstate.dev/aggregate-to-server: "true"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
{{ include "syncstate.clusterMetadata" (list . "syncstate-targets") }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: syncstate-targets}
subjects:
- {kind: ServiceAccount, name: syncstate, namespace: {{ .Release.Namespace | quote }}}
{{- if eq .Values.certificate.source "managed" }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
{{ include "syncstate.metadata" (list . "syncstate-ca") }}
rules:
- apiGroups: [""]
  resources: [secrets]
  resourceNames: [syncstate-ca]
  verbs: [get, update]
- apiGroups: [""]
  resources: [secrets]
  verbs: [create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
{{ include "syncstate.metadata" (list . "syncstate-ca") }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: syncstate-ca}
subjects:
- {kind: ServiceAccount, name: syncstate, namespace: {{ .Release.Namespace | quote }}}
{{- end }}
