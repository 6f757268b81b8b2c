# Config Sync.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-config-sync
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- apiGroups: [configsync.gke.io]
  resources: [rootsyncs]
  verbs: [get, list, watch]
---
# A RootSync has no Ready: its conditions are True while it is busy or broken.
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: rootsyncs.configsync.gke.io
spec:
  resource: {group: configsync.gke.io, version: v1beta1, kind: RootSync}
  state:
    type: cel
    celConfig:
      observedGeneration: |-
        self.?status.?observedGeneration.orValue(0) > 0 ? self.?status.?observedGeneration : optional.none()
      phase: |-
        self.?status.?conditions.orValue([]).exists(c, c.type == "ReconcilerFinalizerFailure" && c.status == "True") ? "ErrorDeleting"
        : has(self.metadata.deletionTimestamp) ? "Deleting"
        : self.?status.?conditions.orValue([]).exists(c, c.type == "Stalled" && c.status == "True" || size(c.?errors.orValue([])) > 0) ||
          size(self.?status.?source.?errors.orValue([]) + self.?status.?rendering.?errors.orValue([]) + self.?status.?sync.?errors.orValue([])) > 0 ? "Error"
        : size(self.?status.?conditions.orValue([])) == 0 ? ""
        : self.status.conditions.exists(c, c.type == "Syncing" && c.status == "False") &&
          !self.status.conditions.exists(c, c.type == "Reconciling" && c.status == "True") &&
          self.status.?sync.?commit.orValue("") != "" &&
          self.status.sync.commit == self.status.?source.?commit.orValue("") ? "Finished"
        : "Progressing"
      detail: |-
        (self.?status.?source.?errors.orValue([]) + self.?status.?rendering.?errors.orValue([]) + self.?status.?sync.?errors.orValue([]))[?0].?errorMessage
          .or(self.?status.?conditions.orValue([]).filter(c, c.status == "True")[?0].?message)
