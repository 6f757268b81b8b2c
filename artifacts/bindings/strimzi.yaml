# Strimzi.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-strimzi
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- apiGroups: [kafka.strimzi.io]
  resources: [kafkatopics]
  verbs: [get, list, watch]
---
# Older operators report a failure as NotReady=True.
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: kafkatopics.kafka.strimzi.io
spec:
  resource: {group: kafka.strimzi.io, version: v1, kind: KafkaTopic}
  state:
    type: cel
    celConfig:
      observedGeneration: self.?status.?observedGeneration
      phase: |-
        has(self.metadata.deletionTimestamp) ? "Deleting"
        : self.?status.?conditions.orValue([]).exists(c, c.?type.orValue("") + "=" + c.?status.orValue("") in ["Ready=False", "NotReady=True"]) ? "Error"
        : self.?status.?conditions.orValue([]).exists(c, c.?type.orValue("") + "=" + c.?status.orValue("") == "Ready=True") &&
          !has(self.status.replicasChange) ? "Finished"
        : size(self.?status.?conditions.orValue([])) > 0 ? "Progressing"
        : ""
      detail: |-
        (self.?status.?conditions.orValue([]).exists(c, c.?type.orValue("") + "=" + c.?status.orValue("") == "ReconciliationPaused=True") ? "Paused. "
        : self.?status.?conditions.orValue([]).exists(c, c.?type.orValue("") + "=" + c.?status.orValue("") == "Unmanaged=True") ? "Unmanaged. "
        : "") +
        self.?status.?conditions.orValue([]).filter(c, has(c.message))[?0].?message.or(self.?status.?replicasChange.?message).orValue("")
