# KEDA.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-keda
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- apiGroups: [keda.sh]
  resources: [scaledobjects]
  verbs: [get, list, watch]
---
# A ScaledObject reports no generation. It stays Ready while its scalers fail and it runs on the fallback.
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: scaledobjects.keda.sh
spec:
  resource: {group: keda.sh, version: v1alpha1, kind: ScaledObject}
  state:
    type: cel
    trustPhase: true
    celConfig:
      phase: |-
        has(self.metadata.deletionTimestamp) ? "Deleting"
        : self.?status.?conditions.orValue([]).exists(c, c.type == "Ready" && c.status == "False" || c.type == "Fallback" && c.status == "True") ? "Error"
        : self.?status.?conditions.orValue([]).exists(c, c.type == "Ready" && c.status == "True") ? "Finished"
        : size(self.?status.?conditions.orValue([])) > 0 ? "Progressing"
        : ""
      detail: |-
        (self.?status.?conditions.orValue([]).exists(c, c.type == "Paused" && c.status == "True") ? "Paused. " : "") +
        self.?status.?conditions.orValue([]).filter(c, c.type == "Fallback" && c.status == "True")[?0]
          .or(self.?status.?conditions.orValue([]).filter(c, c.type == "Ready")[?0]).?message.orValue("")
