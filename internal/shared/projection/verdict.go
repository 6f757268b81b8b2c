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
		return evaluatePhase(metadata, r, trustPhase)
	case *r.lastSynced != generation:
		return no(v1alpha1.ReasonGenerationBehind, fmt.Sprintf("generation %d was synced, and the target is at %d", *r.lastSynced, generation))
	default:
		return Verdict{metav1.ConditionTrue, v1alpha1.ReasonSynced, "the current generation is synced"}
	}
}

// evaluatePhase judges a state that has no generation and shows nothing amiss.
func evaluatePhase(metadata *targetMetadata, r *reading, trustPhase bool) Verdict {
	switch {
	case r.phase != v1alpha1.PhaseFinished, !trustPhase && !r.generationOptional:
		return Verdict{metav1.ConditionUnknown, v1alpha1.ReasonNoGeneration, "there is no generation to compare"}
	case !trustPhase && tieToSpec(metadata, r) == "":
		return Verdict{metav1.ConditionUnknown, v1alpha1.ReasonNoGeneration, "there is no generation to compare, and the status may be older than the spec"}
	default:
		return Verdict{metav1.ConditionTrue, v1alpha1.ReasonPhaseOnly, "the phase is Finished; there is no generation to compare"}
	}
}

// proofOf says what ties a success or a failure to the current spec. Other verdicts have no proof.
func proofOf(metadata *targetMetadata, r *reading, verdict Verdict, trustPhase bool) v1alpha1.Proof {
	switch verdict.Reason {
	case v1alpha1.ReasonSynced:
		return v1alpha1.ProofGeneration
	case v1alpha1.ReasonExists:
		return v1alpha1.ProofExistence
	case v1alpha1.ReasonPhaseOnly:
		if trustPhase {
			return v1alpha1.ProofTrust
		}
		return tieToSpec(metadata, r)
	case v1alpha1.ReasonError, v1alpha1.ReasonErrorDeleting:
		if r.observed == nil || metadata.generation <= 0 {
			return tieToSpec(metadata, r)
		}
		if *r.observed == metadata.generation {
			return v1alpha1.ProofGeneration
		}
	}
	return ""
}

// tieToSpec returns the strongest proof for a state that names no generation, or "".
func tieToSpec(metadata *targetMetadata, r *reading) v1alpha1.Proof {
	reported := metadata.written.status
	if r.phaseKeys != nil {
		reported = metadata.lastWriteOf(r.phaseKeys)
	}
	switch {
	case r.proof != "":
		return r.proof
	case metadata.generation == 1:
		return v1alpha1.ProofFirstSpec
	case metadata.written.specKnown && !reported.Before(metadata.written.spec):
		return v1alpha1.ProofWriteOrder
	default:
		return ""
	}
}
