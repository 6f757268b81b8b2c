{{- /*
The bindings are config files and not SyncStateBindings. Helm cannot create a templated CRD and objects of its kind in
one release, and it never upgrades a CRD that is not templated.
*/}}
{{- $catalog := include "syncstate.catalog" . | fromYaml }}
{{- $entries := list }}
{{- range $name, $binding := .Values.bindings }}
  {{- $entries = append $entries (set (deepCopy $binding.spec) "id" $name) }}
{{- end -}}
apiVersion: v1
kind: ConfigMap
{{ include "syncstate.metadata" (list . "syncstate-config") }}
data:
  config.yaml: |
    {{- toYaml (dict "syncConfigs" $entries) | nindent 4 }}
{{- with $catalog.syncConfigs }}
---
apiVersion: v1
kind: ConfigMap
{{ include "syncstate.metadata" (list $ "syncstate-catalog") }}
data:
  catalog.yaml: |
    {{- toYaml (dict "syncConfigs" .) | nindent 4 }}
{{- end }}
{{- range $catalog.rbac }}
{{- range .subjects }}
  {{- $_ := set . "namespace" $.Release.Namespace }}
{{- end }}
---
{{ merge . (dict "metadata" (dict "labels" (include "syncstate.labels" $ | fromYaml))) | toYaml }}
{{- end }}
{{- range $name, $binding := .Values.bindings }}
{{- with $binding.rules }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
{{ include "syncstate.clusterMetadata" (list $ (print "syncstate-binding-" $name)) }}
rules:
{{ toYaml . }}
---
{{- /* The role is bound and not aggregated, for the reason that hack/manifests gives. */}}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
{{ include "syncstate.clusterMetadata" (list $ (print "syncstate-binding-" $name)) }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: syncstate-binding-{{ $name }}}
subjects:
- {kind: ServiceAccount, name: syncstate, namespace: {{ $.Release.Namespace | quote }}}
{{- end }}
{{- end }}
