package projection

import (
	"strings"

	"github.com/tidwall/gjson"
)

// Workload names the workload of Kubernetes' own that a pod, a ReplicaSet or a Job is part of, in the same namespace.
type Workload struct {
	Resource, Name string
}

// The resources of the workloads that make Jobs, and the pods of Jobs.
const (
	ResourceCronJobs = "cronjobs.batch"
	ResourceJobs     = "jobs.batch"
)

const resourceReplicaSets, resourceDeployments = "replicasets.apps", "deployments.apps"

// workloadResources is keyed by the apiVersion and the kind of an owner reference.
var workloadResources = map[[2]string]string{
	{"apps/v1", "Deployment"}:       resourceDeployments,
	{"apps/v1", "ReplicaSet"}:       resourceReplicaSets,
	{"apps/v1", "StatefulSet"}:      "statefulsets.apps",
	{"apps/v1", "DaemonSet"}:        "daemonsets.apps",
	{"v1", "ReplicationController"}: "replicationcontrollers.core",
	{"batch/v1", "Job"}:             ResourceJobs,
	{"batch/v1", "CronJob"}:         ResourceCronJobs,
}

// workloads returns the controller and, for a Deployment's pod, the Deployment, whose name starts that of the ReplicaSet.
func (m *targetMetadata) workloads() []Workload {
	var found []Workload
	for _, reference := range m.ownerReferences.Array() {
		resource := workloadResources[[2]string{fieldOf(reference, "apiVersion").Str, fieldOf(reference, "kind").Str}]
		if resource == "" || fieldOf(reference, "controller").Type != gjson.True {
			continue
		}
		name := strings.Clone(fieldOf(reference, "name").Str)
		found = append(found, Workload{Resource: resource, Name: name})
		deployment, isRevision := strings.CutSuffix(name, "-"+m.labels["pod-template-hash"])
		if resource == resourceReplicaSets && isRevision {
			found = append(found, Workload{Resource: resourceDeployments, Name: deployment})
		}
	}
	return found
}
