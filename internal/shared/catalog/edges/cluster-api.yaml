entries:
- group: cluster.x-k8s.io
  kinds: [Cluster]
  edges:
  - kind: MachineDeployment
    <<: &workers
      type: Deploys
      # Later versions sum up their workers themselves.
      when: [{field: apiVersion, values: ["*/v1beta1", "*/v1alpha*"]}]
      group: cluster.x-k8s.io
      selector: "cluster.x-k8s.io/cluster-name={metadata.name}"
  - {kind: MachinePool, <<: *workers}
