package projection

import (
	"github.com/google/uuid"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// viewUIDSpace derives the uids of views. Clients store those uids, so it must never change.
var viewUIDSpace = uuid.NewSHA1(uuid.NameSpaceDNS, []byte(v1alpha1.GroupName))

// Kind is what all views of one binding have in common.
type Kind struct {
	// Resource is spelled as by v1alpha1.TargetResource.
	Resource             string
	APIVersion, Kind     string
	Namespaced, ReadOnly bool
	*Projector
}

// Object is View as the type of the target's scope.
func (k *Kind) Object(r *Record) runtime.Object {
	view := k.View(r)
	return AsObject(&view, k.Namespaced)
}

// AsObject returns a view as a SyncState or a ClusterSyncState, without copying it.
func AsObject(view *v1alpha1.SyncState, namespaced bool) runtime.Object {
	if namespaced {
		return view
	}
	return (*v1alpha1.ClusterSyncState)(view)
}

// View builds a record's SyncState, under its name in the collections. The view shares the record's
// labels and generations, so it must be deep-copied before they are changed.
func (k *Kind) View(r *Record) v1alpha1.SyncState {
	synced := metav1.Condition{
		Type: v1alpha1.ConditionSynced, Status: r.Verdict.Status, Reason: r.Verdict.Reason, Message: r.Verdict.Message,
		ObservedGeneration: r.Generation, LastTransitionTime: r.Since,
	}
	conditions := []metav1.Condition{synced}
	// kstatus takes whichever of Stalled and Reconciling comes first.
	if r.Stalled {
		stalled := synced
		stalled.Type, stalled.Status = v1alpha1.ConditionStalled, metav1.ConditionTrue
		conditions = append(conditions, stalled)
	}
	if !r.Synced() {
		reconciling := synced
		reconciling.Type, reconciling.Status = v1alpha1.ConditionReconciling, metav1.ConditionTrue
		conditions = append(conditions, reconciling)
	}
	var annotations map[string]string
	if r.SkipsWaits {
		annotations = map[string]string{v1alpha1.WaitAnnotation: v1alpha1.WaitSkip}
	}
	return v1alpha1.SyncState{
		ObjectMeta: metav1.ObjectMeta{
			Name: v1alpha1.JoinName(k.Resource, r.Name), Namespace: r.Namespace,
			// A uid of its own and an owner keep Argo CD from pruning the view as a copy of the target.
			UID:             types.UID(uuid.NewSHA1(viewUIDSpace, []byte(k.Resource+"/"+string(r.UID))).String()),
			OwnerReferences: []metav1.OwnerReference{{APIVersion: k.APIVersion, Kind: k.Kind, Name: r.Name, UID: r.UID}},
			ResourceVersion: r.ResourceVersion, Generation: r.Generation, Labels: r.Labels, Annotations: annotations,
			CreationTimestamp: r.Created, DeletionTimestamp: r.Deleted,
		},
		Spec: v1alpha1.SyncStateSpec{
			Target:    v1alpha1.TargetReference{Resource: k.Resource, Kind: k.Kind, Name: r.Name, UID: r.UID},
			Verbosity: k.verbosity, ReadOnly: k.ReadOnly,
		},
		Status: v1alpha1.SyncStateStatus{
			LastSyncedGeneration: r.LastSynced, Phase: r.Phase, Detail: r.Detail, ObservedGeneration: r.Observed,
			Revision: r.Revision, ObservedRevision: r.ObservedRevision, Conditions: conditions, Evidence: r.Evidence,
		},
	}
}
