# Bindings exactly as commit 55d7f2c shipped them, which clusters have stored. Never update them.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-stored
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- apiGroups: ["", apps, batch]
  resources: [services, deployments, jobs]
  verbs: [get, list, watch]
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: deployments.apps
spec:
  resource: {group: apps, version: v1, kind: Deployment}
  state:
    type: cel
    celConfig:
      observedGeneration: self.?status.?observedGeneration
      phase: |-
        has(self.metadata.deletionTimestamp) ? "Deleting"
        : !self.?status.?observedGeneration.hasValue() ? ""
        : self.?status.?conditions.orValue([]).exists(c,
            c.type == "ReplicaFailure" && c.status == "True" || c.?reason.orValue("") == "ProgressDeadlineExceeded") ? "Error"
        : [self.status.?replicas, self.status.?updatedReplicas, self.status.?availableReplicas]
            .all(count, count.orValue(0) == self.?spec.?replicas.orValue(1)) ? "Finished"
        : "Progressing"
      detail: |-
        (self.?spec.?paused.orValue(false) ? "Paused. " : "") +
        self.?status.?conditions.orValue([])
          .filter(c, c.type == "ReplicaFailure" && c.status == "True" || c.?reason.orValue("") == "ProgressDeadlineExceeded")[?0].?message
          .orValue("%d of %d replicas updated, %d available".format([
            self.?status.?updatedReplicas.orValue(0), self.?spec.?replicas.orValue(1), self.?status.?availableReplicas.orValue(0)]))
---
# A Job reports no generation. It is synced when it has completed.
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: jobs.batch
spec:
  resource: {group: batch, version: v1, kind: Job}
  state:
    type: cel
    trustPhase: true
    celConfig:
      phase: |-
        has(self.metadata.deletionTimestamp) ? "Deleting"
        : self.?status.?conditions.orValue([]).exists(c, c.type in ["Failed", "FailureTarget"] && c.status == "True") ? "Error"
        : self.?status.?conditions.orValue([]).exists(c, c.type == "Complete" && c.status == "True") ? "Finished"
        : self.?status.?startTime.hasValue() || self.?spec.?suspend.orValue(false) ? "Progressing"
        : ""
      detail: |-
        (self.?spec.?suspend.orValue(false) ? "Suspended. " : "") +
        self.?status.?conditions.orValue([]).filter(c, c.type in ["Failed", "FailureTarget"] && c.status == "True")[?0].?message
          .orValue("%d active, %d succeeded, %d failed".format([
            self.?status.?active.orValue(0), self.?status.?succeeded.orValue(0), self.?status.?failed.orValue(0)]))
---
# A Service has no generation, and only a LoadBalancer has anything to wait for.
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: services.core
spec:
  resource: {version: v1, kind: Service}
  state:
    type: cel
    trustPhase: true
    celConfig:
      phase: |-
        has(self.metadata.deletionTimestamp) ? "Deleting"
        : self.?spec.?type.orValue("") != "LoadBalancer" ? "Finished"
        : self.?status.?loadBalancer.?ingress.orValue([]).exists(i, i.?ports.orValue([]).exists(p, has(p.error))) ? "Error"
        : size(self.?status.?loadBalancer.?ingress.orValue([])) > 0 ? "Finished"
        : "Progressing"
      detail: |-
        self.?spec.?type.orValue("") == "LoadBalancer" && size(self.?status.?loadBalancer.?ingress.orValue([])) == 0
          ? "waiting for a load balancer"
          : self.?status.?loadBalancer.?ingress.orValue([])
              .map(i, i.?ports.orValue([]).filter(p, has(p.error)).map(p, p.error).join(", ")).filter(errors, errors != "").join(", ")
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: kustomizations.kustomize.toolkit.fluxcd.io
spec:
  resource: {group: kustomize.toolkit.fluxcd.io, version: v1, kind: Kustomization}
  state:
    type: conditions
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: dummies.k8syncer.gardener.cloud
spec:
  resource: {group: k8syncer.gardener.cloud, version: v1, kind: Dummy}
  state:
    type: status
    verbosity: detail
    statusConfig:
      generationPath: syncStatus.lastSyncedGeneration
      phasePath: syncStatus.phase
      detailPath: syncStatus.detail
