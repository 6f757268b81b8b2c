- name: a pod
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: web, namespace: a}
    spec:
      nodeName: node1
      serviceAccountName: web
      imagePullSecrets: [{name: registry}]
      initContainers: [{name: i, envFrom: [{secretRef: {name: db}}, {configMapRef: {name: extra, optional: true}}]}]
      containers: [{name: c, env: [{name: A, value: b}, {name: B, valueFrom: {secretKeyRef: {name: db, key: k}}}]}]
      volumes:
      - {name: tls, secret: {secretName: tls}}
      - {name: all, projected: {sources: [{configMap: {name: ca}}]}}
      - {name: data, persistentVolumeClaim: {claimName: data}}
      - {name: scratch, ephemeral: {volumeClaimTemplate: {spec: {}}}}
  want:
  - Needs Secret a/db
  - Needs Secret a/tls
  - Needs Secret a/registry (doubtful)
  - Needs ConfigMap a/ca
  - Needs PersistentVolumeClaim a/data
  - Needs PersistentVolumeClaim a/web-scratch
  - Needs ServiceAccount a/web
  - Needs Node a/node1
- name: a bound claim whose class never existed
  object: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: c, namespace: a}, spec: {storageClassName: manual, volumeName: v}, status: {phase: Bound}}
  want: []
- name: a Service
  object: {apiVersion: v1, kind: Service, metadata: {name: s, namespace: a}, spec: {selector: {tier: front, app: web}}}
  want: ["Needs Pod a/app=web,tier=front"]
- name: a Service with no selector
  object: {apiVersion: v1, kind: Service, metadata: {name: s, namespace: a}, spec: {selector: {}}}
  want: []
- name: an autoscaler of the core group's kind
  object:
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: h, namespace: a}
    spec: {scaleTargetRef: {apiVersion: v1, kind: ReplicationController, name: web}}
  want: [Needs ReplicationController a/web]
- name: webhooks
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: w}
    webhooks:
    - {failurePolicy: Fail, clientConfig: {service: {namespace: a, name: strict}}}
    - {failurePolicy: Ignore, clientConfig: {service: {namespace: a, name: lax}}}
    - {failurePolicy: Fail, clientConfig: {url: "https://example.com"}}
  want: [Needs Service a/strict, Needs Service a/lax (doubtful)]
