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
    # The namespace label must stay that of the unsynced object, and not become the server's.
    honorLabels: true
    authorization:
      credentials: {name: syncstate-metrics, key: token}
    tlsConfig:
      serverName: syncstate
      ca:
        secret: {name: syncstate-ca, key: tls.crt}
---
# Prometheus scrapes as this account, which can read /metrics and nothing else.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: syncstate-metrics
automountServiceAccountToken: false
---
apiVersion: v1
kind: Secret
metadata:
  name: syncstate-metrics
  annotations:
    kubernetes.io/service-account.name: syncstate-metrics
type: kubernetes.io/service-account-token
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: syncstate-metrics
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: syncstate-metrics-reader}
subjects:
- {kind: ServiceAccount, name: syncstate-metrics}
