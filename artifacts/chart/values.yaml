image:
  repository: syncstate
  # The default is the chart's appVersion.
  tag: ""
  # If set, as in sha256:..., the digest decides what is pulled.
  digest: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

# The catalog's projects to bind, each with the permissions that the server needs to read its kinds.
# files/catalog.yaml lists them.
catalog:
  kubernetes: true

# Bindings of your own, by name. One with the name of a catalog project's binding replaces that binding.
#
# bindings:
#   toys.example.com:
#     spec:                 # as in a SyncStateBinding
#       resource: {group: example.com, kind: Toy}
#       state: {type: auto}
#     rules:                # the server's permissions on the kind
#     - {apiGroups: [example.com], resources: [toys], verbs: [get, list, watch]}
bindings: {}

# While no replica is ready, no namespace in the cluster can finish deleting. One replica gets no disruption budget.
replicas: 2
# Enough for 10,000 objects. If you set a memory limit, set GOMEMLIMIT in env a little below it.
resources:
  requests: {cpu: 100m, memory: 160Mi}
env: []
extraArgs: []
podLabels: {}
podAnnotations: {}

nodeSelector:
  kubernetes.io/os: linux
tolerations: []
affinity: {}
topologySpreadConstraints:
- topologyKey: kubernetes.io/hostname
  maxSkew: 1
  whenUnsatisfiable: DoNotSchedule
  nodeTaintsPolicy: Honor
  matchLabelKeys: [pod-template-hash]
  labelSelector:
    matchLabels:
      app.kubernetes.io/name: syncstate
# An existing PriorityClass. If this is empty, the chart creates one.
priorityClassName: ""

# For clusters whose control plane cannot reach pod addresses. It needs a node for each replica.
hostNetwork: false
# The port of the pods. 0 means 10250, which managed control planes can reach, or 10285 with hostNetwork.
# On Fargate the kubelet has 10250, so set 10285.
port: 0

certificate:
  # managed: the server keeps a CA of its own in a Secret.
  # cert-manager: cert-manager issues the certificate and fills in the caBundle.
  # secret: secretName holds a certificate for syncstate.<namespace>.svc, and caBundle is its CA in PEM.
  source: managed
  secretName: ""
  caBundle: ""

monitoring:
  # A ServiceMonitor and alerts for the Prometheus Operator, and a dashboard for Grafana's sidecar.
  enabled: false
  # The labels by which your Prometheus selects ServiceMonitors and PrometheusRules.
  labels: {}

networkPolicy:
  # Lets the pods receive on their one port, and reach only DNS and kube-apiserver's usual ports.
  enabled: false
  # Further egress rules, such as for the admission webhooks that check sync states.
  extraEgress: []

crd:
  # Leave the CRD, and so the SyncStateBindings that you created, when the release is uninstalled.
  keep: true
