# kube-apiserver holds the caller's seat while the server calls back into it. If both shared a level,
# enough callers would fill it and wait for each other.
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
metadata:
  name: syncstate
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
metadata:
  name: syncstate
spec:
  priorityLevelConfiguration:
    name: syncstate
  # Ahead of the built-in schemas for service accounts, also those of kube-system (900).
  matchingPrecedence: 850
  distinguisherMethod:
    type: ByNamespace
  rules:
  - subjects:
    - kind: ServiceAccount
      serviceAccount: {name: syncstate, namespace: syncstate-system}
    resourceRules:
    - {apiGroups: ["*"], resources: ["*"], verbs: ["*"], namespaces: ["*"], clusterScope: true}
    nonResourceRules:
    - {nonResourceURLs: ["*"], verbs: ["*"]}
---
# Every request waits for an access review, so reviews must not queue behind the server's lists.
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
metadata:
  name: syncstate-reviews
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
metadata:
  name: syncstate-reviews
spec:
  priorityLevelConfiguration:
    name: syncstate-reviews
  matchingPrecedence: 849
  rules:
  - subjects:
    - kind: ServiceAccount
      serviceAccount: {name: syncstate, namespace: syncstate-system}
    resourceRules:
    - {apiGroups: [authorization.k8s.io], resources: [subjectaccessreviews], verbs: [create], clusterScope: true}
    - {apiGroups: [authentication.k8s.io], resources: [tokenreviews], verbs: [create], clusterScope: true}
