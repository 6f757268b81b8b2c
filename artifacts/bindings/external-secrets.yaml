# External Secrets Operator.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-external-secrets
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- apiGroups: [external-secrets.io]
  resources: [externalsecrets]
  verbs: [get, list, watch]
---
# syncedResourceVersion starts with the generation, but moves only on success. A failure is therefore
# given no generation: it would otherwise always look like one about an older spec.
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: externalsecrets.external-secrets.io
spec:
  resource: {group: external-secrets.io, version: v1, kind: ExternalSecret}
  state:
    type: cel
    celConfig:
      observedGeneration: |-
        self.?status.?conditions.orValue([]).exists(c, c.type == "Ready" && c.status == "False") ? ""
        : self.?status.?syncedResourceVersion.orValue("").find("^[0-9]+-").replace("-", "")
      phase: |-
        has(self.metadata.deletionTimestamp) ? "Deleting"
        : self.?status.?conditions.orValue([]).exists(c, c.type == "Ready" && c.status == "False") ? "Error"
        : self.?status.?conditions.orValue([]).exists(c, c.type == "Ready" && c.status == "True") ? "Finished"
        : size(self.?status.?conditions.orValue([])) > 0 ? "Progressing"
        : ""
      detail: self.?status.?conditions.orValue([]).filter(c, c.type == "Ready")[?0].?message
