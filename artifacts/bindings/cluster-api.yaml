# Cluster API. Its v1beta1 has another status, so the version matters.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-cluster-api
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- apiGroups: [cluster.x-k8s.io]
  resources: [machinedeployments]
  verbs: [get, list, watch]
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: machinedeployments.cluster.x-k8s.io
spec:
  resource: {group: cluster.x-k8s.io, version: v1beta2, kind: MachineDeployment}
  state:
    type: cel
    celConfig:
      observedGeneration: |-
        self.?status.?conditions.orValue([]).filter(c, c.type in ["Available", "MachinesUpToDate"] && has(c.observedGeneration))
          .map(c, dyn(c.observedGeneration)).sortBy(generation, int(generation))[?0].or(self.?status.?observedGeneration)
      phase: |-
        has(self.metadata.deletionTimestamp) ? "Deleting"
        : self.?status.?phase.orValue("") == "Failed" ? "Error"
        : size(self.?status.?conditions.orValue([])) == 0 ? ""
        : ["Available", "MachinesUpToDate"].all(wanted, self.status.conditions.exists(c, c.type == wanted && c.status == "True")) &&
          !self.status.conditions.exists(c, c.type in ["RollingOut", "ScalingUp", "ScalingDown", "Remediating"] && c.status == "True" ||
            c.type == "MachinesReady" && c.status != "True") ? "Finished"
        : "Progressing"
      detail: |-
        (self.?spec.?paused.orValue(false) || self.?status.?conditions.orValue([]).exists(c, c.type == "Paused" && c.status == "True") ? "Paused. " : "") +
        self.?status.?conditions.orValue([]).filter(c,
          c.type in ["RollingOut", "ScalingUp", "ScalingDown", "Remediating"] && c.status == "True" ||
          c.type in ["Available", "MachinesReady", "MachinesUpToDate"] && c.status != "True")[?0].?message.orValue("")
