# Argo Rollouts.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-argo-rollouts
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- apiGroups: [argoproj.io]
  resources: [rollouts]
  verbs: [get, list, watch]
---
# Old controllers wrote a hash as the observed generation, which proves nothing.
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: rollouts.argoproj.io
spec:
  resource: {group: argoproj.io, version: v1alpha1, kind: Rollout}
  state:
    type: cel
    celConfig:
      observedGeneration: |-
        string(self.?status.?observedGeneration.orValue("")).matches("^[0-9]+$") ? self.?status.?observedGeneration : optional.none()
      phase: |-
        has(self.metadata.deletionTimestamp) ? "Deleting"
        : self.?status.?phase.orValue("") == "" ? ""
        : self.status.phase == "Healthy" ? "Finished"
        : self.status.phase == "Degraded" ? "Error"
        : "Progressing"
      detail: |-
        (self.?spec.?paused.orValue(false) || self.?status.?phase.orValue("") == "Paused" ? "Paused. " : "") +
        self.?status.?message.orValue("")
