{{- $port := include "syncstate.port" . }}
{{- $tlsSecret := include "syncstate.tlsSecret" . }}
{{- if and .Values.hostNetwork (eq $port "10250") }}
  {{- fail "with hostNetwork, port 10250 is the kubelet's: set port to another, or to 0 for the default" }}
{{- end }}
{{- if not .Values.priorityClassName }}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
{{ include "syncstate.clusterMetadata" (list . "syncstate") }}
value: 1000000000
description: While the syncstate server is down, no namespace in the cluster can finish deleting.
{{- end }}
{{- /* With one replica, a budget would keep its node from ever being drained. */}}
{{- if gt (int .Values.replicas) 1 }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
{{ include "syncstate.metadata" (list . "syncstate") }}
spec:
  minAvailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: syncstate
{{- end }}
---
apiVersion: apps/v1
kind: Deployment
{{ include "syncstate.metadata" (list . "syncstate") }}
spec:
  replicas: {{ .Values.replicas }}
  strategy:
    {{- if .Values.hostNetwork }}
    {{- /* An extra pod would find the port taken. */}}
    rollingUpdate: {maxUnavailable: 1, maxSurge: 0}
    {{- else }}
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
    {{- end }}
  selector:
    matchLabels:
      app.kubernetes.io/name: syncstate
  template:
    metadata:
      labels:
        {{- merge (dict "app.kubernetes.io/name" "syncstate") (.Values.podLabels | default dict) | toYaml | nindent 8 }}
      annotations:
        {{- /* The server reads its config file once, so a change must replace the pods. */}}
        {{- $config := toJson .Values.bindings | sha256sum }}
        {{- merge (dict "checksum/config" $config) (.Values.podAnnotations | default dict) | toYaml | nindent 8 }}
    spec:
      serviceAccountName: syncstate
      priorityClassName: {{ .Values.priorityClassName | default "syncstate" | quote }}
      terminationGracePeriodSeconds: 60
      {{- if .Values.hostNetwork }}
      hostNetwork: true
      dnsPolicy: ClusterFirstWithHostNet
      {{- end }}
      {{- range $field := list "imagePullSecrets" "nodeSelector" "tolerations" "affinity" "topologySpreadConstraints" }}
      {{- with get $.Values $field }}
      {{ $field }}:
        {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- end }}
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: apiserver
        {{- with .Values.image }}
        image: "{{ .repository }}:{{ .tag | default $.Chart.AppVersion }}{{ with .digest }}@{{ . }}{{ end }}"
        imagePullPolicy: {{ .pullPolicy }}
        {{- end }}
        args:
        - --secure-port={{ $port }}
        - --config=/etc/syncstate/config.yaml
        - --shutdown-delay-duration=10s
        - --shutdown-send-retry-after
        - --shutdown-watch-termination-grace-period=5s
        {{- with include "syncstate.projects" . }}
        - --catalog={{ . }}
        {{- end }}
        {{- if $tlsSecret }}
        - --tls-cert-file=/etc/syncstate-tls/tls.crt
        - --tls-private-key-file=/etc/syncstate-tls/tls.key
        {{- end }}
        {{- range .Values.extraArgs }}
        - {{ quote . }}
        {{- end }}
        {{- with .Values.env }}
        env:
          {{- toYaml . | nindent 10 }}
        {{- end }}
        ports:
        - {name: https, containerPort: {{ $port }}}
        startupProbe:
          httpGet: {scheme: HTTPS, port: https, path: /livez}
          periodSeconds: 2
          failureThreshold: 75
        readinessProbe:
          httpGet: {scheme: HTTPS, port: https, path: /readyz}
          periodSeconds: 3
          timeoutSeconds: 3
        livenessProbe:
          httpGet: {scheme: HTTPS, port: https, path: /livez}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 6
        {{- with .Values.resources }}
        resources:
          {{- toYaml . | nindent 10 }}
        {{- end }}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities:
            drop: [ALL]
        terminationMessagePolicy: FallbackToLogsOnError
        volumeMounts:
        - {name: config, mountPath: /etc/syncstate, readOnly: true}
        {{- if $tlsSecret }}
        - {name: tls, mountPath: /etc/syncstate-tls, readOnly: true}
        {{- end }}
      volumes:
      - {name: config, configMap: {name: syncstate-config}}
      {{- if $tlsSecret }}
      - {name: tls, secret: {secretName: {{ quote $tlsSecret }}}}
      {{- end }}
