title: Cilium
entries:
- group: cilium.io
  kinds: [CiliumClusterwideNetworkPolicy, CiliumNetworkPolicy]
  proof: State
  mayNeverReport: true
  caveats:
  - It is well formed, and may not be enforced yet.
  notes:
  - Older releases write no status.
  rules:
    generation: {from: None}
    failed:
    - {condition: Valid, status: "False"}
    synced:
    - {condition: Valid}
- group: cilium.io
  kinds: [CiliumLoadBalancerIPPool]
  proof: Generation
  rules:
    # PoolConflict is written only when a conflict begins or ends, so its generation lags. The address
    # count, whose status is always Unknown, is stamped with every generation.
    generation: {from: Conditions}
    failed:
    - condition: cilium.io/IPsTotal|io.cilium/ips-total
      status: "*"
      and: [{condition: cilium.io/PoolConflict|io.cilium/conflict}]
      detailExpression: self.status.conditions.filter(c, c.type.lowerAscii().endsWith("conflict"))[?0].?message.orValue("")
    synced:
    - {condition: cilium.io/IPsTotal|io.cilium/ips-total, status: "*", detail: the pool is in use}
- group: cilium.io
  kinds: [CiliumBGPClusterConfig]
  proof: Generation
  mayNeverReport: true
  caveats:
  - Its BGP sessions may not be up yet.
  notes:
  - Status reporting can be turned off.
  rules:
    generation: {from: Conditions}
    failed:
    - {condition: cilium.io/ConflictingClusterConfig}
    - {condition: cilium.io/MissingPeerConfigs}
    # A node that matches may join later.
    working:
    - {condition: cilium.io/NoMatchingNode}
    synced:
    - {condition: "cilium.io/*", status: "False"}
- group: cilium.io
  kinds: [CiliumBGPAdvertisement, CiliumCIDRGroup, CiliumClusterwideEnvoyConfig, CiliumEgressGatewayPolicy, CiliumEnvoyConfig]
  proof: Existence
