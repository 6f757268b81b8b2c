{{- $crd := .Files.Get "files/crd.yaml" | fromYaml }}
{{- $_ := set $crd.metadata "labels" (include "syncstate.labels" . | fromYaml) }}
{{- if .Values.crd.keep }}
  {{- $_ := set $crd.metadata.annotations "helm.sh/resource-policy" "keep" }}
{{- end }}
{{- toYaml $crd }}
