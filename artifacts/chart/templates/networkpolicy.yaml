{{- if .Values.networkPolicy.enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
{{ include "syncstate.metadata" (list . "syncstate") }}
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: syncstate
  policyTypes: [Ingress, Egress]
  ingress:
  - ports:
    - port: https
  egress:
  - ports:
    - port: 443
    - port: 6443
  - ports:
    - {port: 53, protocol: UDP}
    - {port: 53, protocol: TCP}
    - {port: 5353, protocol: UDP}
    - {port: 5353, protocol: TCP}
  {{- with .Values.networkPolicy.extraEgress }}
  {{- toYaml . | nindent 2 }}
  {{- end }}
{{- end }}
