apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data: {revision: "{{ .Release.Revision }}"}
---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, annotations: {helm.sh/hook: pre-upgrade}}
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      containers: [{name: migrate, image: "{{ .Values.image }}", args: [sh, -c, "echo no such table; exit 1"]}]
