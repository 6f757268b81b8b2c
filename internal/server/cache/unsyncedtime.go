package cache

import (
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// withUnsyncedTime returns a record that knows what its target may not tell: when the cache saw it stop being synced. An old
// Deployment that loses a pod has no time for that, and many controllers reset theirs with each retry.
func withUnsyncedTime(record, previous *projection.Record, now time.Time) *projection.Record {
	if previous == nil || previous.UID != record.UID || hasNewSpec(previous, record) || !isOverdue(record) {
		return record
	}
	timed := *record
	timed.SeenUnsynced = now.Unix()
	if isOverdue(previous) && !isAnotherRevision(record.ObservedRevision, previous.ObservedRevision) {
		timed.SeenUnsynced = unsyncedSince(previous).Unix()
	}
	return &timed
}

// isOverdue is false where nobody is expected to sync the target, or it cannot be told whether somebody has.
func isOverdue(record *projection.Record) bool {
	return record.Verdict.Status == metav1.ConditionFalse && record.Verdict.Reason != v1alpha1.ReasonSuspended
}

// isAnotherRevision allows for controllers that name none during a retry.
func isAnotherRevision(a, b string) bool { return a != "" && b != "" && a != b }

func unsyncedSince(record *projection.Record) time.Time {
	if record.SeenUnsynced != 0 {
		return time.Unix(record.SeenUnsynced, 0)
	}
	return record.Since.Time
}

// keepUnsyncedTimes takes over what the records that a new list replaces knew.
func (r records) keepUnsyncedTimes(replaced records, now time.Time) {
	for previous := range replaced.in("") {
		if record := r.get(previous.Namespace, previous.Name); record != nil && isOverdue(record) {
			r.put(withUnsyncedTime(record, previous, now))
		}
	}
}
