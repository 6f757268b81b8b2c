title: Karpenter
entries:
- group: karpenter.sh
  kinds: [NodePool, NodeOverlay]
  proof: Generation
  caveats:
  - Existing nodes may still be waiting to be replaced.
  rules:
    generation: &conditions {from: Conditions}
    failed:
    - {condition: ValidationSucceeded, status: "False"}
    - {condition: NodeClassReady, status: "False", except: [NodeClassReadinessUnknown]}
    synced: &ready
    - {condition: Ready}
- group: karpenter.sh
  kinds: [NodeClaim]
  proof: Generation
  rules:
    generation: *conditions
    failed:
    # A launch that is retried leaves the condition Unknown, with the provider's reason.
    - {condition: Launched, status: "False", or: [{condition: Launched, status: Unknown, except: [AwaitingReconciliation, ""]}]}
    - {condition: Registered, status: "False", reasons: [MultipleNodesFound]}
    synced: *ready
- group: karpenter.k8s.aws
  kinds: [EC2NodeClass]
  proof: Generation
  rules: &nodeClass
    generation: *conditions
    failed:
    # Ready only names the part that has the message.
    - {condition: "*Ready", status: "False", except: [UnhealthyDependents]}
    - {condition: ValidationSucceeded, status: "False"}
    - {condition: Ready, status: "False"}
    synced: *ready
- group: karpenter.azure.com
  kinds: [AKSNodeClass]
  proof: Generation
  rules: *nodeClass
- group: autoscaling.x-k8s.io
  kinds: [CapacityBuffer]
  proof: State
  caveats:
  - The capacity may not exist yet.
  rules:
    failed:
    - {condition: ReadyForProvisioning, status: "False"}
    synced:
    - {condition: ReadyForProvisioning}
