# Argo CD.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-argo-cd
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- apiGroups: [argoproj.io]
  resources: [applications]
  verbs: [get, list, watch]
---
# An Application reports no generation. A change of spec.source's repository, path, chart or revision
# shows as Progressing until Argo CD has compared it; other changes do not.
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: applications.argoproj.io
spec:
  resource: {group: argoproj.io, version: v1alpha1, kind: Application}
  state:
    type: cel
    trustPhase: true
    celConfig:
      phase: |-
        has(self.metadata.deletionTimestamp)
          ? (self.?status.?conditions.orValue([]).exists(c, c.type == "DeletionError") ? "ErrorDeleting" : "Deleting")
        : self.?status.?conditions.orValue([]).exists(c, c.type.endsWith("Error")) ? "Error"
        : has(self.operation) || self.?status.?operationState.?phase.orValue("") in ["Running", "Terminating"] ? "Progressing"
        : self.?status.?operationState.?phase.orValue("") in ["Failed", "Error"] ||
          self.?status.?health.?status.orValue("") == "Degraded" ? "Error"
        : !self.?status.?sync.?status.hasValue() ? ""
        : self.status.sync.status == "Synced" && self.status.?health.?status.orValue("") == "Healthy" &&
          (!has(self.status.sync.comparedTo) || ["repoURL", "path", "chart", "targetRevision"].all(field,
            self.?spec.?source[?field].orValue("") == self.status.sync.comparedTo.?source[?field].orValue(""))) ? "Finished"
        : "Progressing"
      detail: |-
        (self.?status.?health.?status.orValue("") == "Suspended" ? "Suspended. " : "") +
        self.?status.?conditions.orValue([]).filter(c, c.type.endsWith("Error"))[?0].?message
          .or(self.?status.?operationState.?phase.orValue("Succeeded") == "Succeeded" ? optional.none() : self.status.operationState.?message)
          .orValue(self.?status.?sync.?status.orValue("Unknown") + ", " + self.?status.?health.?status.orValue("Unknown"))
