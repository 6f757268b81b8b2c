# A release as people write one: with other spellings, empty values, and what kube-apiserver fills in. NAMESPACE is replaced.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  creationTimestamp: null
  labels: {app: web, tier: front}
  annotations: {example.com/owner: "a <team> & more"}
spec:
  replicas: 2
  minReadySeconds: 0
  paused: false
  strategy: {}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}, annotations: {checksum/config: "1.10"}}
    spec:
      hostNetwork: false
      automountServiceAccountToken: false
      nodeSelector: {}
      tolerations: []
      affinity: null
      serviceAccountName: web
      priorityClassName: ""
      initContainers: [{name: migrate, image: "shop/migrate:1", command: [migrate, --all]}]
      containers:
      - name: app
        image: shop/web:1
        imagePullPolicy: ""
        args: [--port=80, --verbose]
        env:
        - {name: EMPTY, value: ""}
        - {name: RATIO, value: "0.5"}
        - {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
        - {name: CPU, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
        ports: [{containerPort: 80, name: http}, {containerPort: 9153, protocol: UDP}]
        resources: {requests: {cpu: 0.5, memory: 1024Mi}, limits: {cpu: 2, memory: 2000M}}
        readinessProbe: {httpGet: {port: http}, initialDelaySeconds: 0}
        livenessProbe: {grpc: {port: 81}}
        securityContext: {runAsUser: 0, capabilities: {drop: [ALL]}}
        volumeMounts: [{name: config, mountPath: /config, readOnly: false, subPath: ""}]
      volumes:
      - {name: config, configMap: {name: settings, defaultMode: 0644}}
      - {name: cache, emptyDir: {}}
      - {name: token, projected: {sources: [{serviceAccountToken: {path: token}}, {downwardAPI: {items: [{path: name, fieldRef: {fieldPath: metadata.name}}]}}]}}
      - {name: logs, hostPath: {path: /var/log}}
status: {}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  serviceName: db
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec: {containers: [{name: db, image: "shop/db:1", resources: {}}]}
  volumeClaimTemplates:
  - metadata: {name: data}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1.5Gi}}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      hostNetwork: true
      nodeSelector: {kubernetes.io/os: linux, disk: ssd}
      tolerations: [{operator: Exists}]
      containers: [{name: agent, image: "shop/agent:1", ports: [{containerPort: 9100}]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: seed}
spec:
  backoffLimit: 0
  podFailurePolicy: {rules: [{action: Ignore, onPodConditions: [{type: DisruptionTarget, status: "True"}]}]}
  template:
    metadata: {labels: {app: seed}}
    spec: {restartPolicy: Never, containers: [{name: seed, image: "shop/seed:1"}]}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: nightly}
spec:
  schedule: "0 3 30 2 *"
  jobTemplate: {spec: {template: {spec: {restartPolicy: OnFailure, containers: [{name: run, image: "shop/run:1"}]}}}}
---
apiVersion: v1
kind: Pod
metadata: {name: tool}
spec:
  tolerations: [{key: dedicated, value: tools, effect: NoSchedule}]
  containers: [{name: tool, image: "shop/tool:1", resources: {limits: {cpu: 100m}}}]
---
apiVersion: v1
kind: Service
metadata: {name: web}
spec:
  type: NodePort
  clusterIP: ""
  selector: {app: web, tier: front}
  ports: [{name: http, port: 80, nodePort: null}, {name: dns, port: 53, protocol: UDP, targetPort: dns}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data: {ratio: "0.5", empty: "", type: file, app.conf: "a\nb\n"}
binaryData: {logo: AAEC}
---
apiVersion: v1
kind: Secret
metadata: {name: credentials}
stringData: {password: top-secret-spec}
data: {user: YWRtaW4=}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: web}
imagePullSecrets: [{name: registry}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: uploads}
spec: {accessModes: [ReadWriteOnce], storageClassName: "", resources: {requests: {storage: 2048Mi}}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: quota}
spec: {hard: {pods: 1000, requests.storage: 1024Gi}}
---
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata: {name: older}
spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: none}, maxReplicas: 3, targetCPUUtilizationPercentage: 60}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: newer}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: other}
  maxReplicas: 3
  behavior: {scaleDown: {stabilizationWindowSeconds: 0}}
  metrics: [{type: Resource, resource: {name: memory, target: {type: AverageValue, averageValue: 0.5Gi}}}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: web}
spec:
  podSelector: {}
  ingress: [{from: [{namespaceSelector: {}}], ports: [{port: 80}]}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web}
spec:
  tls: [{hosts: [shop.example.com], secretName: tls}]
  rules: [{host: shop.example.com, http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]}}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: web}
rules: [{apiGroups: [""], resources: [configmaps], resourceNames: [settings], verbs: [get, list]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: web}
roleRef: {kind: Role, name: web, apiGroup: rbac.authorization.k8s.io}
subjects: [{kind: ServiceAccount, name: web}, {kind: Group, name: nobody}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: NAMESPACE}
aggregationRule: {clusterRoleSelectors: [{matchLabels: {rbac.authorization.k8s.io/aggregate-to-view: "true"}}]}
rules: []
---
apiVersion: v1
kind: Namespace
metadata: {name: NAMESPACE-more, labels: {team: shop}}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: NAMESPACE}
provisioner: example.com/disk
parameters: {size: "1024Mi"}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: NAMESPACE}
webhooks:
- name: none.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {caBundle: "", service: {name: web, namespace: NAMESPACE}}
  rules: [{apiGroups: [none.example.com], apiVersions: [v1], operations: [CREATE], resources: [nothings]}]
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: routes.NAMESPACE.example.com}
spec:
  group: NAMESPACE.example.com
  scope: Namespaced
  preserveUnknownFields: false
  names: {kind: Route, plural: routes}
  versions:
  - name: v1
    served: true
    storage: true
    deprecated: false
    schema:
      openAPIV3Schema:
        type: object
        description: ""
        properties:
          spec:
            type: object
            properties:
              ratio: {type: number, minimum: 0, nullable: false}
              enabled: {type: boolean}
              mode: {type: string, default: safe}
              hosts: {type: array, items: {type: string}, x-kubernetes-list-type: set}
              rules: {type: array, items: {type: object, properties: {path: {type: string}, timeout: {type: string}, weight: {type: integer, default: 1}}}}
---
apiVersion: NAMESPACE.example.com/v1
kind: Route
metadata: {name: web}
spec: {ratio: 1.0, enabled: false, hosts: [a, b], rules: [{path: /, timeout: 1m}]}
