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
{{- range $project, $rules := $catalog.rules }}
---
{{ include "syncstate.serverRole" (list $ (print "syncstate-catalog-target-" $project) $rules) }}
{{- end }}
{{- if $catalog.rules.kubernetes }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
{{ include "syncstate.clusterMetadata" (list . "syncstate-catalog-view-kubernetes") }}
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
- apiGroups: [syncstate.dev]
  resources:
  {{- range $catalog.viewable }}
  - {{ . }}/syncstate
  {{- end }}
  verbs: [get]
- apiGroups: [syncstate.dev]
  resources: {{ toJson $catalog.viewable }}
  verbs: [list, watch]
{{- end }}
{{- range $name, $binding := .Values.bindings }}
{{- with $binding.rules }}
---
{{ include "syncstate.serverRole" (list $ (print "syncstate-binding-" $name) .) }}
{{- end }}
{{- end }}
