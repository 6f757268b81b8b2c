package projection

import (
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Verdict is the Synced condition.
type Verdict struct {
	Status          metav1.ConditionStatus
	Reason, Message string
}

// GenericRuleNote ends the message of a verdict that lacks proof because no rule was written for the
// kind. The plugin looks for it in a server's views, so it must not change.
const GenericRuleNote = " (judged by the generic rule)"

var (
	unreadable   = Verdict{metav1.ConditionUnknown, v1alpha1.ReasonUnreadable, "the kind cannot be read now; this is the last known state"}
	wrongBinding = Verdict{metav1.ConditionUnknown, v1alpha1.ReasonInvalidState,
		"the binding does not match the kind's schema, or shares a field with another reporter: its status has the fix"}
)

// evaluate never gives a green that the target does not prove. The first match wins.
func evaluate(metadata *targetMetadata, r *reading, trustPhase bool) Verdict {
	no := func(reason, message string) Verdict { return Verdict{metav1.ConditionFalse, reason, message} }
	generation := metadata.generation

	switch {
	case len(r.malformed) > 0:
		return Verdict{metav1.ConditionUnknown, v1alpha1.ReasonInvalidState, strings.Join(r.malformed, "; ")}
	case r.phase == v1alpha1.PhaseErrorDeleting:
		return no(v1alpha1.ReasonErrorDeleting, "deleting the target failed")
	case r.phase == v1alpha1.PhaseDeleting, metadata.deleted != nil:
		return no(v1alpha1.ReasonDeleting, "the target is being deleted")
	case r.suspended:
		return no(v1alpha1.ReasonSuspended, "the target is suspended")
	case r.exists:
		return Verdict{metav1.ConditionTrue, v1alpha1.ReasonExists, "nothing has to report on the target"}
	case isBelow(r.observed, generation) && (r.lastSynced == nil || isBelow(r.lastSynced, generation)):
		return no(v1alpha1.ReasonGenerationBehind,
			fmt.Sprintf("the state is about generation %d, and the target is at %d", *r.observed, generation))
	case r.phase == v1alpha1.PhaseError:
		return no(v1alpha1.ReasonError, "the last sync failed")
	case r.phase == v1alpha1.PhaseProgressing:
		return no(v1alpha1.ReasonProgressing, "a sync is under way")
	case r.phaseBound && r.phase == "", r.generationBound && r.lastSynced == nil && generation > 0:
		return no(v1alpha1.ReasonNeverSynced, "no sync has been reported")
	case generation <= 0 || r.lastSynced == nil:
		if (trustPhase || r.phaseOnly) && r.phase == v1alpha1.PhaseFinished {
			return Verdict{metav1.ConditionTrue, v1alpha1.ReasonPhaseOnly, "the phase is Finished; there is no generation to compare"}
		}
		return Verdict{metav1.ConditionUnknown, v1alpha1.ReasonNoGeneration, "there is no generation to compare"}
	case *r.lastSynced != generation:
		return no(v1alpha1.ReasonGenerationBehind, fmt.Sprintf("generation %d was synced, and the target is at %d", *r.lastSynced, generation))
	default:
		return Verdict{metav1.ConditionTrue, v1alpha1.ReasonSynced, "the current generation is synced"}
	}
}
