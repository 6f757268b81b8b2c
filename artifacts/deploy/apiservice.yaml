apiVersion: v1
kind: Service
metadata:
  name: syncstate
  annotations:
    # The Secret whose tls.crt verifies the server. The monitoring component reads this.
    syncstate.dev/ca-secret: syncstate-ca
spec:
  selector:
    app.kubernetes.io/name: syncstate
  ports:
  - {name: https, port: 443, targetPort: https}
---
# The server fills in caBundle.
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  name: v1alpha1.syncstate.dev
spec:
  group: syncstate.dev
  version: v1alpha1
  # Below CRDs (1000), so that no name here wins over a real kind's.
  groupPriorityMinimum: 100
  versionPriority: 100
  service:
    name: syncstate
    namespace: syncstate-system
    port: 443
