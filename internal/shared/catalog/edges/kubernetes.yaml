entries:
- group: ""
  kinds: [Pod]
  edges:
  - each: spec.containers.env.valueFrom.secretKeyRef|spec.containers.envFrom.secretRef|spec.initContainers.env.valueFrom.secretKeyRef|spec.initContainers.envFrom.secretRef|spec.volumes.projected.sources.secret
    <<: &secret {type: Needs, kind: Secret, name: "{name}"}
    when: &required [{field: optional, not: true}]
  - {type: Needs, each: spec.volumes.secret, when: *required, kind: Secret, name: "{secretName}"}
  - {each: spec.volumes.csi.nodePublishSecretRef, <<: *secret}
  # An image may be public, or on the node already.
  - {each: spec.imagePullSecrets, doubtful: true, <<: *secret}
  - type: Needs
    each: spec.containers.env.valueFrom.configMapKeyRef|spec.containers.envFrom.configMapRef|spec.initContainers.env.valueFrom.configMapKeyRef|spec.initContainers.envFrom.configMapRef|spec.volumes.configMap|spec.volumes.projected.sources.configMap
    when: *required
    kind: ConfigMap
    name: "{name}"
  - {type: Needs, each: spec.volumes.persistentVolumeClaim, kind: PersistentVolumeClaim, name: "{claimName}"}
  - {type: Needs, each: spec.volumes, when: [{field: ephemeral, present: true}], kind: PersistentVolumeClaim, name: "{self.metadata.name}-{name}"}
  - {type: Needs, each: spec.resourceClaims, group: resource.k8s.io, kind: ResourceClaim, name: "{resourceClaimName}"}
  - {type: Needs, each: spec.resourceClaims, group: resource.k8s.io, kind: ResourceClaimTemplate, name: "{resourceClaimTemplateName}"}
  - {type: Needs, kind: ServiceAccount, name: "{spec.serviceAccountName}"}
  - {type: Needs, kind: Node, name: "{spec.nodeName}"}
# What admission looks up when a pod is created. All else is the pod's own need.
- group: apps
  kinds: [DaemonSet, Deployment, ReplicaSet, StatefulSet]
  edges: &admission
  - {type: Needs, kind: ServiceAccount, name: "{spec.template.spec.serviceAccountName|'default'}"}
  - {type: Needs, group: scheduling.k8s.io, kind: PriorityClass, name: "{spec.template.spec.priorityClassName}"}
  - {type: Needs, group: node.k8s.io, kind: RuntimeClass, name: "{spec.template.spec.runtimeClassName}"}
- {group: batch, kinds: [Job], edges: *admission}
- {group: "", kinds: [ReplicationController], edges: *admission}
- group: ""
  kinds: [PersistentVolumeClaim]
  edges:
  # A claim that has its volume needs no class, and no source.
  - type: Needs
    when: &unbound [{field: self.spec.volumeName, present: false}]
    group: storage.k8s.io
    kind: StorageClass
    name: "{spec.storageClassName}"
  - {type: Needs, each: spec.dataSource|spec.dataSourceRef, when: *unbound, group: "{apiGroup}", kind: "{kind}", namespace: "{namespace}", name: "{name}"}
  - {type: Needs, when: [{field: status.phase, except: [Bound]}], kind: PersistentVolume, name: "{spec.volumeName}"}
  - {type: Needs, group: storage.k8s.io, kind: VolumeAttributesClass, name: "{spec.volumeAttributesClassName}"}
- group: ""
  kinds: [Service]
  edges:
  - {type: Needs, when: [{field: spec.type, values: [ExternalName], not: true}], kind: Pod, selector: spec.selector}
- group: networking.k8s.io
  kinds: [Ingress]
  edges:
  - type: Needs
    each: spec.defaultBackend.service|spec.rules.http.paths.backend.service
    # This port tells the AWS Load Balancer Controller that the name is that of an action.
    when: [{field: port.name, values: [use-annotation], not: true}]
    kind: Service
    name: "{name}"
  - {type: Needs, each: spec.defaultBackend.resource|spec.rules.http.paths.backend.resource, group: "{apiGroup}", kind: "{kind}", name: "{name}"}
  - {type: Needs, each: spec.tls, kind: Secret, name: "{secretName}"}
  # Some controllers go by the name alone.
  - {type: Needs, doubtful: true, group: networking.k8s.io, kind: IngressClass, name: "{spec.ingressClassName}"}
- group: autoscaling
  kinds: [HorizontalPodAutoscaler]
  edges:
  - {type: Needs, each: spec.scaleTargetRef, group: "{apiVersion}", kind: "{kind}", name: "{name}"}
  - {type: Needs, each: spec.metrics, when: [{field: type, values: ["*Resource"]}], name: v1beta1.metrics.k8s.io,
     <<: &metrics {doubtful: true, group: apiregistration.k8s.io, kind: APIService}}
  - {type: Needs, each: spec.metrics, when: [{field: type, values: [External]}], name: v1beta1.external.metrics.k8s.io, <<: *metrics}
- group: admissionregistration.k8s.io
  kinds: [MutatingWebhookConfiguration, ValidatingWebhookConfiguration]
  edges:
  - each: webhooks
    when: [{field: failurePolicy, values: [Ignore], not: true}]
    <<: &webhook {type: Needs, kind: Service, namespace: "{clientConfig.service.namespace}", name: "{clientConfig.service.name}"}
  - {each: webhooks, when: [{field: failurePolicy, values: [Ignore]}], doubtful: true, <<: *webhook}
- group: admissionregistration.k8s.io
  kinds: [ValidatingAdmissionPolicyBinding]
  edges:
  - {type: Needs, group: admissionregistration.k8s.io, kind: ValidatingAdmissionPolicy, name: "{spec.policyName}"}
- group: apiregistration.k8s.io
  kinds: [APIService]
  edges:
  - {each: spec.service, <<: &service {type: Needs, kind: Service, namespace: "{namespace}", name: "{name}"}}
- group: apiextensions.k8s.io
  kinds: [CustomResourceDefinition]
  edges:
  # The webhook is called only where there is something to convert.
  - {each: spec.conversion.webhook.clientConfig.service, when: [{field: self.spec.versions, atLeast: "2"}], <<: *service}
- group: flowcontrol.apiserver.k8s.io
  kinds: [FlowSchema]
  edges:
  - {type: Needs, group: flowcontrol.apiserver.k8s.io, kind: PriorityLevelConfiguration, name: "{spec.priorityLevelConfiguration.name}"}
- group: storage.k8s.io
  kinds: [VolumeAttachment]
  edges:
  - {type: Needs, kind: Node, name: "{spec.nodeName}", when: [{field: status.attached, not: true}], doubtful: true}
