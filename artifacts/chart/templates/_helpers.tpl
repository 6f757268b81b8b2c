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

{{/* The RBAC objects and the config entries of the chosen catalog projects, as YAML. */}}
{{- define "syncstate.catalog" -}}
{{- $known := list }}
{{- range $path, $_ := .Files.Glob "files/catalog/*.yaml" }}
  {{- $known = append $known (base $path | trimSuffix ".yaml") }}
{{- end }}
{{- $rbac := list }}
{{- $entries := list }}
{{- range $name, $enabled := .Values.catalog }}
  {{- if not (has $name $known) }}
    {{- fail (printf "catalog.%s names no project of the catalog: choose among %s" $name (join ", " $known)) }}
  {{- end }}
  {{- if $enabled }}
    {{- $project := $.Files.Get (printf "files/catalog/%s.yaml" $name) | fromYaml }}
    {{- $rbac = concat $rbac ($project.rbac | default list) }}
    {{- range $project.syncConfigs }}
      {{- if not (hasKey ($.Values.bindings | default dict) .id) }}
        {{- $entries = append $entries . }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
{{- toYaml (dict "rbac" $rbac "syncConfigs" $entries) }}
{{- end }}
