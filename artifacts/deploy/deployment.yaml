apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: syncstate
value: 1000000000
description: While the syncstate server is down, no namespace in the cluster can finish deleting.
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: syncstate
spec:
  minAvailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: syncstate
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: syncstate
spec:
  replicas: 2
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels:
      app.kubernetes.io/name: syncstate
  template:
    metadata:
      labels:
        app.kubernetes.io/name: syncstate
    spec:
      serviceAccountName: syncstate
      priorityClassName: syncstate
      # The shutdown delay, the longest write and the watch drain fit into this.
      terminationGracePeriodSeconds: 60
      nodeSelector:
        kubernetes.io/os: linux
      topologySpreadConstraints:
      - topologyKey: kubernetes.io/hostname
        maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        nodeTaintsPolicy: Honor
        matchLabelKeys: [pod-template-hash]
        labelSelector:
          matchLabels:
            app.kubernetes.io/name: syncstate
      # The image names its user, and OpenShift assigns another.
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: apiserver
        image: syncstate:dev
        imagePullPolicy: IfNotPresent
        args:
        - --secure-port=10250
        - --config=/etc/syncstate/config.yaml
        - --shutdown-delay-duration=10s
        - --shutdown-send-retry-after
        - --shutdown-watch-termination-grace-period=5s
        ports:
        # Managed clusters let their control plane reach this port. Where it is taken, use the alternate-port component.
        - {name: https, containerPort: 10250}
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
        # Enough for 10,000 objects; docs/performance.md has the measurements.
        resources:
          requests: {cpu: 100m, memory: 160Mi}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities:
            drop: [ALL]
        terminationMessagePolicy: FallbackToLogsOnError
        volumeMounts:
        - {name: config, mountPath: /etc/syncstate, readOnly: true}
      volumes:
      - name: config
        configMap:
          name: syncstate-config
