- name: an old Cluster leads to its workers
  object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: east, namespace: fleet}}
  want:
  - Deploys MachineDeployment.cluster.x-k8s.io fleet/cluster.x-k8s.io/cluster-name=east
  - Deploys MachinePool.cluster.x-k8s.io fleet/cluster.x-k8s.io/cluster-name=east
- name: a later one reports on them itself
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: east, namespace: fleet}}
  want: []
