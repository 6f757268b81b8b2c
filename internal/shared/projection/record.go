package projection

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/validation"
)

// Record is all that is kept of one target: a third of the size of the view that is built from it.
// Records are shared, and never changed once made.
type Record struct {
	Namespace, Name string
	UID             types.UID
	ResourceVersion string
	Generation      int64
	Labels          map[string]string
	Created         metav1.Time
	Deleted         *metav1.Time

	LastSynced, Observed *int64
	Phase                v1alpha1.Phase
	// Detail is cut to v1alpha1.MaxDetailBytes, and can be printed as YAML.
	Detail                     string
	Revision, ObservedRevision string
	Verdict                    Verdict
	// Since comes from the target and never from a clock, so that replicas agree.
	Since metav1.Time
	// SeenUnsynced is the Unix time at which the server's cache saw this generation stop being synced, or 0. It is in no view.
	SeenUnsynced int64
	// Stalled says that the controller has given up on the current generation.
	Stalled bool
	// SkipsWaits says that the target has the annotation v1alpha1.WaitAnnotation, with the value v1alpha1.WaitSkip.
	SkipsWaits bool
	Evidence   v1alpha1.Evidence
	// Workloads are kept only where alerts need them: for what is not synced, and for runs that have ended. No view shows them.
	Workloads []Workload

	stored storedForm
}

func (p *Projector) newRecord(m *targetMetadata, r *reading) *Record {
	// The generic rule tries fields whose types differ from kind to kind.
	if r.mistyped != "" && r.phase == v1alpha1.PhaseFinished && p.origin != v1alpha1.RuleGeneric {
		r.addMalformed(r.mistyped + " holds a value of the wrong type")
	}
	if len(r.malformed) > 0 {
		r.stored.forgetValues()
	}
	// The generic rule was not written for the kind, so what it cannot read is missing proof, and not an invalid state.
	if p.origin == v1alpha1.RuleGeneric && len(r.malformed) > 0 {
		r.malformed, r.lastSynced, r.observed = nil, nil, nil
	}
	verdict := evaluate(m, r, p.trustPhase)
	if p.distrusted {
		// A wait for an earlier generation would pass on lastSyncedGeneration alone.
		r.lastSynced, r.revision = nil, ""
		if verdict.Status == metav1.ConditionTrue || verdict.Reason == v1alpha1.ReasonNoGeneration {
			verdict = wrongBinding
		}
	}
	if r.revisionIsObserved && verdict.Status == metav1.ConditionTrue {
		r.revision = r.observedRevision
	}
	record := &Record{
		Namespace: m.namespace, Name: m.name, UID: m.uid, ResourceVersion: m.resourceVersion,
		Generation: m.generation, Labels: m.labels, Created: m.created, Deleted: m.deleted,
		LastSynced: r.lastSynced, Observed: r.observed, Verdict: verdict, Since: verdictSince(m, r, verdict),
		Stalled: r.final && verdict.Reason == v1alpha1.ReasonError, SkipsWaits: m.skipsWaits,
		Evidence: p.evidence(m, r, verdict), stored: r.stored,
	}
	if !record.Synced() || record.Evidence.Proof == v1alpha1.ProofEnded {
		record.Workloads = m.workloads()
	}
	if validation.IsRevision(r.revision) {
		record.Revision = r.stored.keep(r.revision)
	}
	if validation.IsRevision(r.observedRevision) {
		record.ObservedRevision = r.stored.keep(r.observedRevision)
	}
	if carriesPhase(p.verbosity) {
		record.Phase = r.phase
	}
	if carriesDetail(p.verbosity) {
		// A replacement can be longer than what it replaces.
		storable := text.Storable(text.Truncate(r.detail, v1alpha1.MaxDetailBytes))
		record.Detail = r.stored.keep(text.Truncate(storable, v1alpha1.MaxDetailBytes))
	}
	return record
}

func (p *Projector) evidence(m *targetMetadata, r *reading, verdict Verdict) v1alpha1.Evidence {
	evidence := v1alpha1.Evidence{Rule: p.origin, MayNeverReport: p.mayNeverReport, Proof: proofOf(m, r, verdict, p.trustPhase)}
	evidence.Delegates = p.delegates
	if verdict.Status == metav1.ConditionTrue {
		evidence.Caveat = p.caveat
	}
	if m.written.specKnown {
		evidence.SpecChangeTime = metav1.NewTime(m.written.spec)
	}
	if verdict.Reason == v1alpha1.ReasonError || verdict.Reason == v1alpha1.ReasonProgressing || verdict.Reason == v1alpha1.ReasonNoGeneration {
		evidence.Inconclusive, evidence.Retry = r.inconclusive, r.retry
	}
	return evidence
}

// verdictSince says since when a verdict has held, as far as the target can tell. It prefers times
// that a controller's retries do not move.
func verdictSince(m *targetMetadata, r *reading, verdict Verdict) metav1.Time {
	synced := verdict.Status == metav1.ConditionTrue
	switch {
	case m.deleted != nil:
		return *m.deleted
	case verdict.Reason == v1alpha1.ReasonGenerationBehind, r.pendingSinceSpec && !synced, r.exists:
		return metav1.NewTime(m.written.spec)
	case !r.transition.IsZero():
		return metav1.NewTime(later(r.transition, m.written.spec))
	case synced, r.lastSynced != nil:
		// Only a report can have brought this about, and the last one is the only one on record.
		return metav1.NewTime(later(m.written.status, m.written.spec))
	default:
		return metav1.NewTime(m.written.spec)
	}
}

// Synced reports whether the Synced condition is True.
func (r *Record) Synced() bool { return r.Verdict.Status == metav1.ConditionTrue }

// Unreadable returns the record as the last known state of a kind that cannot be read now.
func (r *Record) Unreadable() *Record {
	marked := *r
	marked.Verdict, marked.Stalled = unreadable, false
	marked.Evidence.Proof, marked.Evidence.Inconclusive, marked.Evidence.Retry = "", false, v1alpha1.Retry{}
	marked.Evidence.Caveat = ""
	return &marked
}
