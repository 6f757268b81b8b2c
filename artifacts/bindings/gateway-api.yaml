# Gateway API.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-gateway-api
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- apiGroups: [gateway.networking.k8s.io]
  resources: [gateways]
  verbs: [get, list, watch]
---
# Accepted and Programmed must both be True, and the older of their generations counts.
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: gateways.gateway.networking.k8s.io
spec:
  resource: {group: gateway.networking.k8s.io, version: v1, kind: Gateway}
  state:
    type: cel
    celConfig:
      observedGeneration: |-
        self.?status.?conditions.orValue([]).filter(c, c.type in ["Accepted", "Programmed"] && c.status == "False")[?0].?observedGeneration
          .or(self.?status.?conditions.orValue([]).filter(c, c.type in ["Accepted", "Programmed"] && has(c.observedGeneration))
            .map(c, int(c.observedGeneration)).sort()[?0])
      phase: |-
        has(self.metadata.deletionTimestamp) ? "Deleting"
        : !self.?status.?conditions.orValue([]).exists(c, has(c.observedGeneration) || c.status != "Unknown") ? ""
        : (self.status.?listeners.orValue([]).map(l, l.conditions) + [self.status.conditions]).exists(conditions, conditions.exists(c,
            c.type in ["Accepted", "Programmed", "ResolvedRefs"] && c.status == "False" &&
            !(c.reason in ["Pending", "AddressNotAssigned"]))) ? "Error"
        : ["Accepted", "Programmed"].all(wanted, self.status.conditions.exists(c, c.type == wanted && c.status == "True")) ? "Finished"
        : "Progressing"
      detail: |-
        (self.?status.?conditions.orValue([]) + self.?status.?listeners.orValue([]).map(l, l.conditions).flatten())
          .filter(c, c.type in ["Accepted", "Programmed", "ResolvedRefs"] && c.status != "True")[?0].?message
