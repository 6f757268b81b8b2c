apiVersion: v1
kind: Service
{{ include "syncstate.metadata" (list . "syncstate") }}
spec:
  selector:
    app.kubernetes.io/name: syncstate
  ports:
  - {name: https, port: 443, targetPort: https}
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
{{ include "syncstate.clusterMetadata" (list . "v1alpha1.syncstate.dev") }}
  {{- if eq .Values.certificate.source "cert-manager" }}
  annotations:
    cert-manager.io/inject-ca-from: {{ .Release.Namespace }}/syncstate-serving
  {{- end }}
spec:
  group: syncstate.dev
  version: v1alpha1
  groupPriorityMinimum: 100
  versionPriority: 100
  service:
    name: syncstate
    namespace: {{ .Release.Namespace | quote }}
    port: 443
  {{- if eq .Values.certificate.source "secret" }}
  {{- if not (contains "-----BEGIN CERTIFICATE-----" (.Values.certificate.caBundle | default "")) }}
    {{- fail "certificate.source is secret: pass the certificate's CA in PEM, as with --set-file certificate.caBundle=ca.crt" }}
  {{- end }}
  caBundle: {{ b64enc .Values.certificate.caBundle }}
  {{- end }}
