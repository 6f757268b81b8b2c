# Gardener extensions.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-gardener
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- apiGroups: [extensions.gardener.cloud]
  resources: [dnsrecords]
  verbs: [get, list, watch]
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: dnsrecords.extensions.gardener.cloud
spec:
  resource: {group: extensions.gardener.cloud, version: v1alpha1, kind: DNSRecord}
  state:
    type: cel
    celConfig:
      observedGeneration: self.?status.?observedGeneration
      phase: |-
        self.?status.?lastOperation.?state.orValue("") in ["Error", "Failed", "Aborted"]
          ? (self.status.lastOperation.type == "Delete" ? "ErrorDeleting" : "Error")
        : has(self.metadata.deletionTimestamp) || self.?status.?lastOperation.?type.orValue("") == "Delete" ? "Deleting"
        : !self.?status.?lastOperation.hasValue() ? ""
        : self.status.lastOperation.state == "Succeeded" && self.status.lastOperation.type != "Migrate" ? "Finished"
        : "Progressing"
      detail: self.?status.?lastError.?description.or(self.?status.?lastOperation.?description)
