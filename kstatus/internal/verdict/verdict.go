// Package verdict puts the catalog's verdicts into kstatus's words. It imports neither copy of kstatus, and serves both.
package verdict

import (
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/evaluate"
)

// Status has the values of kstatus's type of that name, and Undecided.
type Status string

// The statuses.
const (
	// Undecided leaves the object to kstatus's own rules, since it proves nothing to the catalog's.
	Undecided   Status = ""
	Current     Status = "Current"
	InProgress  Status = "InProgress"
	Failed      Status = "Failed"
	Terminating Status = "Terminating"
	Unknown     Status = "Unknown"
)

// Verdict is what an object says at one moment.
type Verdict struct {
	Status  Status
	Message string
	// heldUntil, unless it is zero, is when the verdict stops being InProgress although the object stays as it is.
	heldUntil time.Time
}

// Of judges an object as it is now.
func Of(object *unstructured.Unstructured, now time.Time) (Verdict, error) {
	state, err := evaluate.Object(object)
	if err != nil {
		return Verdict{}, err
	}
	status, patience := statusOf(state)
	verdict := Verdict{Status: status, Message: text.Inert(views.Explanation(state))}
	if patience > 0 {
		verdict.heldUntil = state.Status.Evidence.SpecChangeTime.Add(patience)
	}
	// Some controllers clear an error as they begin to try again.
	if stands := views.Synced(state).LastTransitionTime.Add(decide.SettleTime); patience > 0 && status == Current && stands.After(verdict.heldUntil) {
		verdict.heldUntil = stands
	}
	if now.Before(verdict.heldUntil) {
		verdict.Status, verdict.Message = InProgress, "it does not say which spec is synced, so its controller gets a moment"
	}
	if verdict.Status != Failed && verdict.Status != Terminating && isRunningHook(object, state) {
		return Verdict{Status: InProgress, Message: "the hook has not ended: " + verdict.Message}, nil
	}
	return verdict, nil
}

// statusOf also returns how long the object's controller gets, from the change of the spec, before that status counts.
func statusOf(state *v1alpha1.SyncState) (status Status, patience time.Duration) {
	synced, evidence := views.Synced(state), &state.Status.Evidence
	switch {
	case synced.Status == metav1.ConditionTrue && evidence.Proof == v1alpha1.ProofWriteOrder:
		return Current, decide.ReactionTime
	case synced.Status == metav1.ConditionTrue:
		return Current, 0
	case state.DeletionTimestamp != nil:
		return Terminating, 0
	case synced.Reason == v1alpha1.ReasonInvalidState:
		return Unknown, 0
	case synced.Reason == v1alpha1.ReasonNoGeneration:
		return Undecided, decide.ProofTime
	case synced.Reason == v1alpha1.ReasonNeverSynced && evidence.Rule == v1alpha1.RuleGeneric:
		// With no discovery to ask, this may be a kind that has no status at all.
		return Undecided, 0
	case synced.Reason == v1alpha1.ReasonNeverSynced && evidence.MayNeverReport, evidence.Inconclusive:
		return Undecided, decide.ReportTime
	// Callers give up at Failed, so an error that may pass, or may be about an earlier spec, is not one.
	case views.Stalled(state) && evidence.Proof == v1alpha1.ProofWriteOrder:
		return Failed, decide.ReactionTime
	case views.Stalled(state) && evidence.Proof != "":
		return Failed, 0
	default:
		return InProgress, 0
	}
}

// isRunningHook is for Helm, which asks its caller's readers about hooks too. A ready Pod is synced, but as a hook it must end.
func isRunningHook(object *unstructured.Unstructured, state *v1alpha1.SyncState) bool {
	return object.GroupVersionKind().GroupKind() == schema.GroupKind{Kind: "Pod"} && object.GetAnnotations()["helm.sh/hook"] != "" &&
		state.Status.Evidence.Proof != v1alpha1.ProofEnded
}
