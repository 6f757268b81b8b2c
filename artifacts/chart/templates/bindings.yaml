{{- /*
The bindings are in the server's config file and not in the cluster. Helm cannot create a templated CRD and objects of its
kind in one release, and it never upgrades a CRD that is not templated.
*/}}
{{- $catalog := .Files.Get "files/catalog.yaml" | fromYaml }}
{{- $projects := include "syncstate.projects" . | splitList "," | compact }}
{{- $items := list }}
{{- range $name, $binding := .Values.bindings }}
  {{- $type := dict "apiVersion" "config.syncstate.dev/v1alpha1" "kind" "SyncStateBinding" }}
  {{- $items = append $items (set (set $type "metadata" (dict "name" $name)) "spec" $binding.spec) }}
{{- end -}}
apiVersion: v1
kind: ConfigMap
{{ include "syncstate.metadata" (list . "syncstate-config") }}
data:
  config.yaml: |
    {{- toYaml (dict "apiVersion" "v1" "kind" "List" "items" $items) | nindent 4 }}
{{- range $project := $projects }}
---
{{ include "syncstate.serverRole" (list $ (print "syncstate-catalog-target-" $project) (get $catalog.projects $project)) }}
{{- end }}
{{- if has "kubernetes" $projects }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
{{ include "syncstate.clusterMetadata" (list . "syncstate-catalog-view-kubernetes") }}
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
{{ toYaml $catalog.view }}
{{- end }}
{{- range $name, $binding := .Values.bindings }}
{{- with $binding.rules }}
---
{{ include "syncstate.serverRole" (list $ (print "syncstate-binding-" $name) .) }}
{{- end }}
{{- end }}
