{{/* Names are fixed, because a cluster has one APIService for the group and so one release. */}}
{{- define "syncstate.labels" -}}
app.kubernetes.io/name: syncstate
app.kubernetes.io/instance: {{ .Release.Name | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{/* The metadata of an object in the release's namespace. It takes the top-level context and a name. */}}
{{- define "syncstate.metadata" -}}
{{ include "syncstate.clusterMetadata" . }}
  namespace: {{ (first .).Release.Namespace | quote }}
{{- end }}

{{- define "syncstate.clusterMetadata" -}}
metadata:
  name: {{ last . }}
  labels:
    {{- include "syncstate.labels" (first .) | nindent 4 }}
{{- end }}

{{- define "syncstate.port" -}}
{{ .Values.port | default (ternary 10250 10285 (not .Values.hostNetwork)) }}
{{- end }}

{{/* The Secret with the serving certificate. It is empty if the server issues its own. */}}
{{- define "syncstate.tlsSecret" -}}
{{- with .Values.certificate }}
  {{- if eq .source "secret" }}
    {{- required "certificate.source is secret: set certificate.secretName to a Secret of type kubernetes.io/tls" .secretName }}
  {{- else if or .secretName .caBundle }}
    {{- fail "certificate.secretName and certificate.caBundle are used only with certificate.source=secret: set that, or remove them" }}
  {{- else if eq .source "cert-manager" -}}
    syncstate-serving
  {{- end }}
{{- end }}
{{- end }}

{{/* The Secret whose tls.crt verifies the server. */}}
{{- define "syncstate.caSecret" -}}
{{ get (dict "managed" "syncstate-ca" "cert-manager" "syncstate-issuer" "secret" "syncstate-ca-bundle") .Values.certificate.source }}
{{- end }}

{{/* The chosen projects of the catalog, separated by commas. */}}
{{- define "syncstate.projects" -}}
{{- $known := (.Files.Get "files/catalog.yaml" | fromYaml).projects }}
{{- $chosen := list }}
{{- range $project, $enabled := .Values.catalog }}
  {{- if not (hasKey $known $project) }}
    {{- fail (printf "catalog.%s names no project of the catalog: choose among %s" $project (keys $known | sortAlpha | join ", ")) }}
  {{- else if $enabled }}
    {{- $chosen = append $chosen $project }}
  {{- end }}
{{- end }}
{{- join "," $chosen }}
{{- end }}

{{/*
A ClusterRole for the server. It takes the top-level context, a name and the rules.

The role is bound and not aggregated. If an uninstall deleted it together with the role that aggregates it,
kube-controller-manager could create that one again. `helm uninstall --wait` would then never end, and the next
`helm install` would refuse to adopt the role.
*/}}
{{- define "syncstate.serverRole" -}}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
{{ include "syncstate.clusterMetadata" (initial .) }}
rules:
{{ toYaml (last .) }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
{{ include "syncstate.clusterMetadata" (initial .) }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ index . 1 }}}
subjects:
- {kind: ServiceAccount, name: syncstate, namespace: {{ (first .).Release.Namespace | quote }}}
{{- end }}
