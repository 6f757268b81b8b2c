- name: a NodePool waits for its class
  apiVersion: karpenter.sh/v1
  kind: NodePool
  healthy: true
  steps:
  - {note: created, want: NeverSynced}
  - note: the class is being resolved
    status:
      conditions:
      - {type: NodeClassReady, status: "False", reason: NodeClassReadinessUnknown, observedGeneration: 1}
      - &unhealthy {type: Ready, status: "False", reason: UnhealthyDependents, observedGeneration: 1}
    want: Progressing
  - {note: ready, status: &ready {conditions: [{type: Ready, status: "True", reason: Ready, observedGeneration: 1}]}, want: Synced}
- name: an invalid spec is fixed
  apiVersion: karpenter.sh/v1
  kind: NodePool
  also: [NodeOverlay]
  steps:
  - note: invalid
    status: {conditions: [{type: ValidationSucceeded, status: "False", message: a label is restricted, observedGeneration: 1}, *unhealthy]}
    want: Error
    detail: restricted
  - {note: fixed, generation: 2, want: GenerationBehind}
- name: a node is launched at the second try
  apiVersion: karpenter.sh/v1
  kind: NodeClaim
  steps:
  - note: waiting
    status: {conditions: [{type: Launched, status: Unknown, reason: AwaitingReconciliation}, &unknown {type: Ready, status: Unknown}]}
    want: Progressing
  - {note: refused, status: {conditions: [{type: Launched, status: Unknown, reason: LaunchFailed}, *unknown]}, want: Error}
  - note: joining
    status: {conditions: [{type: Launched, status: "True"}, {type: Registered, status: Unknown, reason: NodeNotFound}, *unknown]}
    want: Progressing
  - {note: initialized, status: *ready, want: Synced}
- name: a node class finds its subnets
  apiVersion: karpenter.k8s.aws/v1
  kind: EC2NodeClass
  steps: &nodeClass
  - {note: resolving, status: {conditions: [*unknown]}, want: Progressing}
  - note: no subnet matches
    status: {conditions: [*unhealthy, {type: SubnetsReady, status: "False", reason: SubnetsNotFound, observedGeneration: 1}]}
    want: Error
    detail: SubnetsNotFound
  - {note: ready, status: *ready, want: Synced}
- {name: a node class finds its subnets, apiVersion: karpenter.azure.com/v1beta1, kind: AKSNodeClass, steps: *nodeClass}
- name: a buffer gets its template
  apiVersion: autoscaling.x-k8s.io/v1beta1
  kind: CapacityBuffer
  steps:
  - {note: no template, status: {conditions: [{type: ReadyForProvisioning, status: "False"}]}, want: Error}
  - {note: resolved, status: {conditions: [{type: ReadyForProvisioning, status: "True", reason: Resolved}]}, want: PhaseOnly}
