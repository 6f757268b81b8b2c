package projection

import (
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/internal/text"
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
	Detail               string
	Verdict              Verdict
	// Since comes from the target and never from a clock, so that replicas agree.
	Since metav1.Time

	stored storedForm
}

func newRecord(t *target, r reading, p *Projector) *Record {
	m := &t.Metadata
	record := &Record{
		Namespace: m.Namespace, Name: m.Name, UID: m.UID, ResourceVersion: m.ResourceVersion,
		Generation: m.Generation, Labels: m.Labels, Created: metav1.NewTime(m.CreationTimestamp),
		LastSynced: r.lastSynced, Observed: r.observed,
		Verdict: judge(m, &r, p.trustPhase), Since: r.since, stored: r.stored,
	}
	if m.DeletionTimestamp != nil {
		record.Deleted = &metav1.Time{Time: *m.DeletionTimestamp}
	}
	if carriesPhase(p.verbosity) {
		record.Phase = r.phase
	}
	if carriesDetail(p.verbosity) {
		record.Detail = r.detail
		if len(r.detail) > v1alpha1.MaxDetailBytes {
			// The clone lets go of the long original.
			record.Detail = strings.Clone(text.Truncate(r.detail, v1alpha1.MaxDetailBytes))
		}
	}
	switch {
	case record.Verdict.Reason == v1alpha1.ReasonDeleting && record.Deleted != nil:
		record.Since = *record.Deleted
	case record.Since.IsZero() || record.Verdict.Reason == v1alpha1.ReasonGenerationBehind:
		record.Since = m.lastChange()
	}
	return record
}

// Synced reports whether the Synced condition is True.
func (r *Record) Synced() bool { return r.Verdict.Status == metav1.ConditionTrue }

// Unreadable returns the record as the last known state of a kind that cannot be read now.
func (r *Record) Unreadable() *Record {
	marked := *r
	marked.Verdict = unreadable
	return &marked
}
