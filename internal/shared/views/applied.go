package views

import (
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// A client that compares a target with its manifest adds these to the view. The server never does.
const (
	// ReasonNotApplied is the reason of Synced for a target that differs.
	ReasonNotApplied = "NotApplied"
	// ReasonRevisionBehind is what a wait says of a deployer that is at another revision.
	ReasonRevisionBehind = "RevisionBehind"
	// conditionApplied is True for one that does not, and Unknown for one that may not be read.
	conditionApplied = "Applied"
)

// SetApplied records that a target is what its manifest says, or why that is unknown.
func SetApplied(state *v1alpha1.SyncState, status metav1.ConditionStatus, message string) {
	meta.SetStatusCondition(&state.Status.Conditions, metav1.Condition{
		Type: conditionApplied, Status: status, Reason: "Compared", Message: message, LastTransitionTime: Synced(state).LastTransitionTime,
	})
}

// Applied returns a condition with no status for a target that has not been compared, or differs.
func Applied(state *v1alpha1.SyncState) metav1.Condition {
	if applied := meta.FindStatusCondition(state.Status.Conditions, conditionApplied); applied != nil {
		return *applied
	}
	return metav1.Condition{}
}

// Override gives a view a verdict of the client's own.
func Override(state *v1alpha1.SyncState, reason, detail string) {
	synced, status := Synced(state), &state.Status
	synced.Type, synced.Status, synced.Reason, synced.Message = v1alpha1.ConditionSynced, metav1.ConditionTrue, reason, detail
	status.Phase, status.Detail = v1alpha1.PhaseFinished, detail
	if reason != v1alpha1.ReasonSynced {
		synced.Status, status.Phase, status.LastSyncedGeneration = metav1.ConditionFalse, v1alpha1.PhaseProgressing, nil
		status.Evidence = v1alpha1.Evidence{Rule: status.Evidence.Rule, SpecChangeTime: status.Evidence.SpecChangeTime}
	}
	status.Conditions = []metav1.Condition{synced}
}
