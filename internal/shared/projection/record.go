package projection

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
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
	Detail  string
	Verdict Verdict
	// Since comes from the target and never from a clock, so that replicas agree.
	Since metav1.Time
	// Stalled says that the controller has given up on the current generation.
	Stalled bool

	stored storedForm
}

func (p *Projector) newRecord(m *targetMetadata, r *reading) *Record {
	if len(r.malformed) > 0 {
		r.stored.forgetValues()
	}
	if p.guessing && len(r.malformed) > 0 {
		r.malformed, r.lastSynced, r.observed = nil, nil, nil
	}
	verdict := evaluate(m, r, p.trustPhase)
	if p.distrusted {
		// A wait for an earlier generation would pass on lastSyncedGeneration alone.
		r.lastSynced = nil
		if verdict.Status == metav1.ConditionTrue || verdict.Reason == v1alpha1.ReasonNoGeneration {
			verdict = wrongBinding
		}
	}
	if p.guessing && (verdict.Reason == v1alpha1.ReasonNoGeneration || verdict.Reason == v1alpha1.ReasonNeverSynced) {
		verdict.Message += GenericRuleNote
	}
	record := &Record{
		Namespace: m.namespace, Name: m.name, UID: m.uid, ResourceVersion: m.resourceVersion,
		Generation: m.generation, Labels: m.labels, Created: m.created, Deleted: m.deleted,
		LastSynced: r.lastSynced, Observed: r.observed, Verdict: verdict, Since: verdictSince(m, r, verdict),
		Stalled: r.final && verdict.Reason == v1alpha1.ReasonError, stored: r.stored,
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

// verdictSince says since when a verdict has held, as far as the target can tell. It prefers times
// that a controller's retries do not move.
func verdictSince(m *targetMetadata, r *reading, verdict Verdict) metav1.Time {
	synced := verdict.Status == metav1.ConditionTrue
	switch {
	case m.deleted != nil:
		return *m.deleted
	case verdict.Reason == v1alpha1.ReasonGenerationBehind, r.pendingSinceSpec && !synced, r.exists:
		return metav1.NewTime(m.specChanged)
	case !r.transition.IsZero():
		return metav1.NewTime(later(r.transition, m.specChanged))
	case synced, r.lastSynced != nil:
		// Only a report can have brought this about, and the last one is the only one on record.
		return metav1.NewTime(m.statusChanged)
	default:
		return metav1.NewTime(m.specChanged)
	}
}

// Synced reports whether the Synced condition is True.
func (r *Record) Synced() bool { return r.Verdict.Status == metav1.ConditionTrue }

// Unreadable returns the record as the last known state of a kind that cannot be read now.
func (r *Record) Unreadable() *Record {
	marked := *r
	marked.Verdict, marked.Stalled = unreadable, false
	return &marked
}
