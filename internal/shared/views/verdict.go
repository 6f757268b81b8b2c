package views

import (
	"cmp"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Stalled reports whether the target's controller has given up.
func Stalled(state *v1alpha1.SyncState) bool {
	return meta.IsStatusConditionTrue(state.Status.Conditions, v1alpha1.ConditionStalled)
}

// HasSynced reports whether a generation, or a later one, has been synced. 0 stands for the current one.
func HasSynced(state *v1alpha1.SyncState, generation int64) bool {
	synced := Synced(state)
	if synced.Status == metav1.ConditionTrue {
		return state.Generation >= generation
	}
	last := state.Status.LastSyncedGeneration
	overtaken := generation > 0 && last != nil && generation <= *last && *last < state.Generation
	switch synced.Reason {
	case v1alpha1.ReasonGenerationBehind, v1alpha1.ReasonProgressing, v1alpha1.ReasonError:
		return overtaken
	default:
		return false
	}
}

// Synced returns the Synced condition, which is Unknown if it is missing or about another generation.
func Synced(state *v1alpha1.SyncState) metav1.Condition {
	synced := meta.FindStatusCondition(state.Status.Conditions, v1alpha1.ConditionSynced)
	if synced == nil || synced.ObservedGeneration != 0 && synced.ObservedGeneration != state.Generation {
		return metav1.Condition{Status: metav1.ConditionUnknown}
	}
	return *synced
}

// Failed reports whether the Synced condition speaks of a failure.
func Failed(state *v1alpha1.SyncState) bool {
	reason := Synced(state).Reason
	return reason == v1alpha1.ReasonError || reason == v1alpha1.ReasonErrorDeleting
}

// Explanation is the detail or, where the server has more to say than the controller, its message.
func Explanation(state *v1alpha1.SyncState) string {
	switch condition := Synced(state); {
	case condition.Status == metav1.ConditionUnknown:
		return condition.Message
	case condition.Reason == v1alpha1.ReasonGenerationBehind:
		return cmp.Or(state.Status.Detail, condition.Message)
	}
	return state.Status.Detail
}

// InWords says what a reason of the Synced condition means, as the predicate of a sentence about the target.
func InWords(reason string) string {
	return cmp.Or(map[string]string{
		v1alpha1.ReasonSynced: "is synced", v1alpha1.ReasonPhaseOnly: "is synced", v1alpha1.ReasonExists: "exists",
		v1alpha1.ReasonDeleting: "is being deleted", v1alpha1.ReasonErrorDeleting: "cannot be deleted",
		v1alpha1.ReasonSuspended: "is suspended", v1alpha1.ReasonGenerationBehind: "is behind its spec",
		v1alpha1.ReasonError: "has an error", v1alpha1.ReasonProgressing: "is in progress", v1alpha1.ReasonNeverSynced: "has not reported yet",
		v1alpha1.ReasonUnreadable: "cannot be read", v1alpha1.ReasonInvalidState: "has an invalid state",
		v1alpha1.ReasonNoGeneration: "looks finished", ReasonNotApplied: "is not applied", ReasonRevisionBehind: "is behind",
	}[reason], "is pending")
}
