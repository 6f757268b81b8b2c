{{- /* artifacts/deploy/flowcontrol.yaml says what each level is for. */ -}}
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
{{ include "syncstate.clusterMetadata" (list . "syncstate") }}
spec:
  type: Limited
  limited:
    nominalConcurrencyShares: 30
    lendablePercent: 50
    limitResponse:
      type: Queue
      queuing: {queues: 16, handSize: 4, queueLengthLimit: 200}
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: FlowSchema
{{ include "syncstate.clusterMetadata" (list . "syncstate") }}
spec:
  priorityLevelConfiguration:
    name: syncstate
  matchingPrecedence: 850
  distinguisherMethod:
    type: ByNamespace
  rules:
  - subjects:
    - kind: ServiceAccount
      serviceAccount: {name: syncstate, namespace: {{ .Release.Namespace | quote }}}
    resourceRules:
    - {apiGroups: ["*"], resources: ["*"], verbs: ["*"], namespaces: ["*"], clusterScope: true}
    nonResourceRules:
    - {nonResourceURLs: ["*"], verbs: ["*"]}
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
{{ include "syncstate.clusterMetadata" (list . "syncstate-reviews") }}
spec:
  type: Limited
  limited:
    nominalConcurrencyShares: 10
    lendablePercent: 50
    limitResponse:
      type: Queue
      queuing: {queues: 1, handSize: 1, queueLengthLimit: 1000}
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: FlowSchema
{{ include "syncstate.clusterMetadata" (list . "syncstate-reviews") }}
spec:
  priorityLevelConfiguration:
    name: syncstate-reviews
  matchingPrecedence: 849
  rules:
  - subjects:
    - kind: ServiceAccount
      serviceAccount: {name: syncstate, namespace: {{ .Release.Namespace | quote }}}
    resourceRules:
    - {apiGroups: [authorization.k8s.io], resources: [subjectaccessreviews], verbs: [create], clusterScope: true}
    - {apiGroups: [authentication.k8s.io], resources: [tokenreviews], verbs: [create], clusterScope: true}
