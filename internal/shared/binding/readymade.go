package binding

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/internal/shared/catalog"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// workloadKinds are the built-in kinds that get a ready-made binding. The role "view" can read them all in every supported
// version of Kubernetes. `bind --all` covers the others that a cluster serves.
var workloadKinds = []string{
	"Deployment.apps", "StatefulSet.apps", "DaemonSet.apps", "ReplicaSet.apps", "Job.batch", "CronJob.batch",
	"Pod", "ReplicationController", "Service", "PersistentVolumeClaim",
	"HorizontalPodAutoscaler.autoscaling", "PodDisruptionBudget.policy",
}

// writableStates are for kinds whose status has fields that are made to be written through this API.
var writableStates = map[string]configv1alpha1.State{
	"Dummy.k8syncer.gardener.cloud": {
		Type: configv1alpha1.StateTypeStatus, Verbosity: configv1alpha1.VerbosityDetail,
		StatusConfig: &configv1alpha1.StatusConfig{
			GenerationPath: "syncStatus.lastSyncedGeneration", PhasePath: "syncStatus.phase", DetailPath: "syncStatus.detail",
		},
	},
}

// ReadyMade returns the bindings that a project of the catalog comes with, each named for its resource. It leaves out kinds
// on which nothing may ever report, which would stay in the list of what is not synced.
func ReadyMade(project *catalog.Project) []configv1alpha1.SyncStateBinding {
	var bindings []configv1alpha1.SyncStateBinding
	for _, kind := range project.NamedKinds() {
		state, writable := writableStates[kind.String()]
		if !writable && !alwaysReports(project, kind) {
			continue
		}
		if !writable {
			state.Type = configv1alpha1.StateTypeAuto
		}
		var b configv1alpha1.SyncStateBinding
		b.Name = v1alpha1.TargetResource(schema.GroupResource{Group: kind.Group, Resource: catalog.Plural(kind.Kind)})
		b.Spec.Resource, b.Spec.State = configv1alpha1.ResourceSelector{Group: kind.Group, Kind: kind.Kind}, state
		bindings = append(bindings, b)
	}
	return bindings
}

func alwaysReports(project *catalog.Project, kind schema.GroupKind) bool {
	if project.Name == catalog.KubernetesProject {
		return slices.Contains(workloadKinds, kind.String())
	}
	return slices.ContainsFunc(project.EntriesFor(kind), func(entry *catalog.Entry) bool { return entry.Reports() && !entry.MayNeverReport })
}
