# A long-lived CA of its own, so that renewing the serving certificate leaves the caBundle as it is.
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: syncstate-self-signed
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: syncstate-issuer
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
metadata:
  name: syncstate
spec:
  ca:
    secretName: syncstate-issuer
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: syncstate-serving
spec:
  dnsNames: [syncstate.$(SYNCSTATE_NAMESPACE).svc, syncstate]
  secretName: syncstate-serving
  privateKey: {algorithm: ECDSA}
  issuerRef: {name: syncstate}
