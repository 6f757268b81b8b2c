# Kubernetes' own workloads, Services and claims.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-kubernetes
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- apiGroups: [apps]
  resources: [deployments, statefulsets, daemonsets]
  verbs: [get, list, watch]
- apiGroups: [batch]
  resources: [jobs]
  verbs: [get, list, watch]
- apiGroups: [""]
  resources: [pods, services, persistentvolumeclaims]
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
# A StatefulSet reports no failure: a stuck one stays Progressing. A partition counts as part of the spec.
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: statefulsets.apps
spec:
  resource: {group: apps, version: v1, kind: StatefulSet}
  state:
    type: cel
    celConfig:
      observedGeneration: self.?status.?observedGeneration
      phase: |-
        has(self.metadata.deletionTimestamp) ? "Deleting"
        : !self.?status.?observedGeneration.hasValue() ? ""
        : [self.status.?replicas, self.status.?availableReplicas].all(count, count.orValue(0) == self.?spec.?replicas.orValue(1)) &&
          self.status.?updatedReplicas.orValue(0) >=
            self.?spec.?replicas.orValue(1) - self.?spec.?updateStrategy.?rollingUpdate.?partition.orValue(0) ? "Finished"
        : "Progressing"
      detail: |-
        "%d of %d replicas updated, %d available".format([
          self.?status.?updatedReplicas.orValue(0), self.?spec.?replicas.orValue(1), self.?status.?availableReplicas.orValue(0)])
---
# A DaemonSet reports no failure: a stuck one stays Progressing.
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: daemonsets.apps
spec:
  resource: {group: apps, version: v1, kind: DaemonSet}
  state:
    type: cel
    celConfig:
      observedGeneration: self.?status.?observedGeneration
      phase: |-
        has(self.metadata.deletionTimestamp) ? "Deleting"
        : !self.?status.?observedGeneration.hasValue() ? ""
        : [self.status.?updatedNumberScheduled, self.status.?numberAvailable]
            .all(count, count.orValue(0) == self.status.?desiredNumberScheduled.orValue(0)) ? "Finished"
        : "Progressing"
      detail: |-
        "%d of %d pods updated, %d available".format([
          self.?status.?updatedNumberScheduled.orValue(0), self.?status.?desiredNumberScheduled.orValue(0), self.?status.?numberAvailable.orValue(0)])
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
# Kubelets report a Pod's generation from Kubernetes 1.34 on. Under an older one a Pod reads NeverSynced.
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: pods.core
spec:
  resource: {version: v1, kind: Pod}
  state:
    type: cel
    celConfig:
      observedGeneration: self.?status.?observedGeneration
      phase: |-
        has(self.metadata.deletionTimestamp) ? "Deleting"
        : self.?status.?phase.orValue("") == "Succeeded" ? "Finished"
        : self.?status.?phase.orValue("") == "Failed" ||
          (self.?status.?initContainerStatuses.orValue([]) + self.?status.?containerStatuses.orValue([]))
            .exists(c, c.?state.?waiting.?reason.orValue("").matches("BackOff|Err|Invalid")) ? "Error"
        : size(self.?status.?conditions.orValue([])) == 0 ? ""
        : self.status.conditions.exists(c, c.type == "Ready" && c.status == "True") &&
          !self.status.conditions.exists(c, c.type.startsWith("PodResize") && c.status == "True") ? "Finished"
        : "Progressing"
      detail: |-
        ((self.?status.?initContainerStatuses.orValue([]) + self.?status.?containerStatuses.orValue([]))
          .filter(c, c.?state.?waiting.?reason.hasValue()).map(c, c.name + ": " + c.state.waiting.reason))[?0]
          .or(self.?status.?message)
          .or(self.?status.?conditions.orValue([]).filter(c, c.status == "False" && has(c.message))[?0].?message)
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
# A claim has no generation, so its requested size and class are compared with what it has.
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: persistentvolumeclaims.core
spec:
  resource: {version: v1, kind: PersistentVolumeClaim}
  state:
    type: cel
    trustPhase: true
    celConfig:
      phase: |-
        has(self.metadata.deletionTimestamp) ? "Deleting"
        : self.?status.?phase.orValue("") == "" ? ""
        : self.status.phase == "Lost" || self.?status.?conditions.orValue([]).exists(c, c.type.endsWith("Error") && c.status == "True") ? "Error"
        : self.status.phase == "Bound" &&
          !quantity(string(self.status.?capacity.?storage.orValue("0")))
            .isLessThan(quantity(string(self.?spec.?resources.?requests.?storage.orValue("0")))) &&
          self.?spec.?volumeAttributesClassName.orValue("") == self.status.?currentVolumeAttributesClassName.orValue("") ? "Finished"
        : "Progressing"
      detail: self.?status.?conditions.orValue([]).filter(c, c.status == "True" && has(c.message))[?0].?message.or(self.?status.?phase)
