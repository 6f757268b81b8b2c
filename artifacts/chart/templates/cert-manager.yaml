{{- if eq .Values.certificate.source "cert-manager" }}
apiVersion: cert-manager.io/v1
kind: Issuer
{{ include "syncstate.metadata" (list . "syncstate-self-signed") }}
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Certificate
{{ include "syncstate.metadata" (list . "syncstate-issuer") }}
spec:
  isCA: true
  commonName: syncstate-issuer
  duration: 87600h
  secretName: syncstate-issuer
  privateKey: {algorithm: ECDSA, rotationPolicy: Never}
  issuerRef: {name: syncstate-self-signed}
---
apiVersion: cert-manager.io/v1
kind: Issuer
{{ include "syncstate.metadata" (list . "syncstate") }}
spec:
  ca:
    secretName: syncstate-issuer
---
apiVersion: cert-manager.io/v1
kind: Certificate
{{ include "syncstate.metadata" (list . "syncstate-serving") }}
spec:
  dnsNames: [syncstate.{{ .Release.Namespace }}.svc, syncstate]
  secretName: syncstate-serving
  privateKey: {algorithm: ECDSA}
  issuerRef: {name: syncstate}
{{- end }}
