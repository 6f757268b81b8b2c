- name: a malformed policy is corrected
  apiVersion: cilium.io/v2
  kind: CiliumNetworkPolicy
  also: [CiliumClusterwideNetworkPolicy]
  steps:
  - {note: created, want: NeverSynced}
  - {note: malformed, status: {conditions: [{type: Valid, status: "False", message: unable to parse port}]}, want: Error, detail: port}
  - {note: corrected, generation: 2, status: {conditions: [{type: Valid, status: "True"}]}, want: PhaseOnly}
- name: a pool overlaps another, and is changed twice
  apiVersion: cilium.io/v2
  kind: CiliumLoadBalancerIPPool
  steps:
  - note: conflict
    status:
      conditions:
      - {type: cilium.io/PoolConflict, status: "True", reason: cidr_overlap, message: it overlaps pool blue, observedGeneration: 1}
      - {type: cilium.io/IPsTotal, status: Unknown, reason: noreason, message: "256", observedGeneration: 1}
    want: Error
    detail: pool blue
  - {note: moved, generation: 2, want: GenerationBehind}
  - note: resolved
    status:
      conditions:
      - &resolved {type: cilium.io/PoolConflict, status: "False", reason: resolved, observedGeneration: 2}
      - {type: cilium.io/IPsTotal, status: Unknown, reason: noreason, message: "256", observedGeneration: 2}
    want: Synced
  - note: enlarged, which leaves PoolConflict as it was
    generation: 3
    status: {conditions: [*resolved, {type: cilium.io/IPsTotal, status: Unknown, reason: noreason, message: "512", observedGeneration: 3}]}
    want: Synced
- name: a BGP configuration lacks a peer configuration, then a node
  apiVersion: cilium.io/v2
  kind: CiliumBGPClusterConfig
  steps:
  - note: no peer configuration
    status:
      conditions:
      - &noNode {type: cilium.io/NoMatchingNode, status: "True", observedGeneration: 1}
      - {type: cilium.io/MissingPeerConfigs, status: "True", observedGeneration: 1}
    want: Error
  - note: no node
    status: {conditions: [*noNode, &peers {type: cilium.io/MissingPeerConfigs, status: "False", observedGeneration: 1}]}
    want: Progressing
  - note: a node joins
    status: {conditions: [{type: cilium.io/NoMatchingNode, status: "False", observedGeneration: 1}, *peers]}
    want: Synced
