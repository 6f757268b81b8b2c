apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: syncstate
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: syncstate
  endpoints:
  - port: https
    scheme: https
    bearerTokenFile: /var/run/secrets/kubernetes.io/serviceaccount/token
    tlsConfig:
      serverName: syncstate.NAMESPACE.svc
      ca:
        # With the cert-manager component, the Secret is syncstate-issuer.
        secret: {name: syncstate-ca, key: tls.crt}
---
# Bind this to Prometheus's service account, unless that can already read /metrics.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-metrics-reader
rules:
- nonResourceURLs: [/metrics]
  verbs: [get]
