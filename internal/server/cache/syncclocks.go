package cache

import (
	"maps"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/internal/server/metrics"
	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// The values of the label "outcome".
const (
	outcomeSynced = "synced"
	outcomeFailed = "failed"
)

// syncClocks time each target from a change to its outcome. Only a change that the watch has delivered starts a clock, so
// nothing that a list has brought is counted, and both ends are read from this replica's own clock.
type syncClocks map[types.UID]syncClock

type syncClock struct {
	start time.Time
	// byRevision says that a new revision started the clock, and not a new spec.
	byRevision bool
	// last is the target's latest record.
	last *projection.Record
}

// observe takes the changes of one resource, in order.
func (c syncClocks) observe(resource string, event change) {
	before, after := event.before, event.after
	if after == nil || after.Deleted != nil || after.Verdict.Reason == v1alpha1.ReasonSuspended {
		if before != nil {
			delete(c, before.UID)
		}
		return
	}
	clock, running := c[after.UID]
	outcome := outcomeOf(after)
	newSpec := before == nil || hasNewSpec(before, after)
	// A new spec often brings a new revision, whose time belongs to the spec's.
	newRevision := !newSpec && hasNewRevision(before, after) && (!running || clock.byRevision)
	switch {
	case outcome != "":
		// A change that comes with its outcome has taken a time that nobody has seen.
		if running && !newSpec && !newRevision {
			metrics.SyncDuration.WithLabelValues(resource, outcome).Observe(time.Since(clock.start).Seconds())
		}
		delete(c, after.UID)
	case newSpec, newRevision:
		c[after.UID] = syncClock{start: time.Now(), byRevision: newRevision, last: after}
	case running:
		clock.last = after
		c[after.UID] = clock
	}
}

// keepUnchanged stops the clocks of the targets that a list shows to have changed unseen.
func (c syncClocks) keepUnchanged(listed records) {
	maps.DeleteFunc(c, func(_ types.UID, clock syncClock) bool {
		current := listed.get(clock.last.Namespace, clock.last.Name)
		return current == nil || current.ResourceVersion != clock.last.ResourceVersion
	})
}

// outcomeOf is empty for an error that may be about an earlier spec, or that the rule expects to pass.
func outcomeOf(r *projection.Record) string {
	switch {
	case r.Synced():
		return outcomeSynced
	case r.Verdict.Reason == v1alpha1.ReasonError && r.Evidence.Proof != "" && !r.Evidence.Inconclusive:
		return outcomeFailed
	default:
		return ""
	}
}

func hasNewSpec(before, after *projection.Record) bool {
	specWritten := !before.Evidence.SpecChangeTime.Equal(&after.Evidence.SpecChangeTime)
	switch {
	case after.Generation == 0:
		return specWritten
	case after.Observed != nil, after.LastSynced != nil:
		return after.Generation != before.Generation
	default:
		// Without a status subresource, writes of the status raise the generation too.
		return after.Generation != before.Generation && specWritten
	}
}

func hasNewRevision(before, after *projection.Record) bool {
	return after.ObservedRevision != "" && after.ObservedRevision != before.ObservedRevision
}
