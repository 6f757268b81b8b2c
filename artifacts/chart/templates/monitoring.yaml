{{- if .Values.monitoring.enabled }}
{{- $selected := (include "syncstate.metadata" (list . "syncstate") | fromYaml).metadata }}
{{- $_ := merge $selected.labels (.Values.monitoring.labels | default dict) }}
{{- set (.Files.Get "files/alerts.yaml" | fromYaml) "metadata" $selected | toYaml }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
{{ toYaml (dict "metadata" $selected) }}
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: syncstate
  endpoints:
  - port: https
    scheme: https
    honorLabels: true
    authorization:
      credentials: {name: syncstate-metrics, key: token}
    tlsConfig:
      {{- /* A certificate of your own may lack the Service's short name. */}}
      serverName: syncstate{{ if eq .Values.certificate.source "secret" }}.{{ .Release.Namespace }}.svc{{ end }}
      ca:
        secret: {name: {{ include "syncstate.caSecret" . }}, key: tls.crt}
---
apiVersion: v1
kind: ServiceAccount
{{ include "syncstate.metadata" (list . "syncstate-metrics") }}
automountServiceAccountToken: false
---
apiVersion: v1
kind: Secret
{{ include "syncstate.metadata" (list . "syncstate-metrics") }}
  annotations:
    kubernetes.io/service-account.name: syncstate-metrics
type: kubernetes.io/service-account-token
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
{{ include "syncstate.clusterMetadata" (list . "syncstate-metrics") }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: syncstate-metrics-reader}
subjects:
- {kind: ServiceAccount, name: syncstate-metrics, namespace: {{ .Release.Namespace | quote }}}
---
apiVersion: v1
kind: ConfigMap
{{ include "syncstate.clusterMetadata" (list . "syncstate-dashboard") }}
    grafana_dashboard: "1"
  namespace: {{ .Release.Namespace | quote }}
data:
  syncstate.json: |
    {{- .Files.Get "files/dashboard.json" | trim | nindent 4 }}
{{- if eq .Values.certificate.source "secret" }}
---
apiVersion: v1
kind: Secret
{{ include "syncstate.metadata" (list . (include "syncstate.caSecret" .)) }}
data:
  tls.crt: {{ b64enc .Values.certificate.caBundle }}
{{- end }}
{{- end }}
