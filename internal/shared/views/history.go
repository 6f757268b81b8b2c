package views

import (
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

// History is what a wait remembers of one object's earlier states. The zero value has seen none.
type History struct {
	begun      bool
	generation int64
	// oldFailure is the detail of a failure that was there at the start and has been ever since.
	oldFailure *string
}

// Add records the object's next state. It returns false, and records nothing, for a stale state: one whose
// generation is below a generation that has been seen.
func (h *History) Add(state *v1alpha1.SyncState) bool {
	if state.Generation < h.generation {
		return false
	}
	failed := Failed(state)
	switch {
	case failed && !h.begun:
		h.oldFailure = new(state.Status.Detail)
	case h.oldFailure != nil && (!failed || *h.oldFailure != state.Status.Detail):
		h.oldFailure = nil
	}
	h.begun, h.generation = true, state.Generation
	return true
}

// FailureIsCurrent reports whether the state that was added last is a failure of the current generation or, where
// the view cannot tell, one that appeared after the first state.
func (h *History) FailureIsCurrent(state *v1alpha1.SyncState) bool {
	observed := state.Status.ObservedGeneration
	return Failed(state) && (h.oldFailure == nil || observed != nil && *observed >= state.Generation)
}
