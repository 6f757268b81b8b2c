apiVersion: v1
kind: Pod
metadata:
  name: web
  namespace: demo
  labels: {example.com/load-balanced: "true"}
spec:
  readinessGates:
  - conditionType: example.com/registered
  containers:
  - name: web
    image: busybox
    imagePullPolicy: IfNotPresent
    args: [sleep, "86400"]
