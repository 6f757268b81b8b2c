package cache

import (
	"iter"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/syncstate/syncstate/internal/shared/projection"
)

// snapshot is a binding's records at one position. It is a value that is never changed, and reading it takes no lock.
type snapshot struct {
	member   member
	position uint64
	records  records
	// cause is nil if the records can be trusted. Otherwise it is an API status, and they are only the last known ones.
	cause error
}

func (m member) snapshot() snapshot {
	m.cache.mutex.Lock()
	defer m.cache.mutex.Unlock()
	return m.snapshotLocked()
}

func (m member) snapshotLocked() snapshot {
	s := snapshot{member: m, position: m.cache.position.Load(), records: m.cache.records.clone(), cause: m.cache.health.cause}
	if m.cache.health.state == loading && s.cause == nil {
		s.cause = apierrors.NewTimeoutError(m.binding.Resource+" is still being loaded", 1)
	}
	return s
}

// snapshotSince also returns the changes that led from a version to the snapshot, if all of them are remembered.
func (m member) snapshotSince(version uint64) (s snapshot, changes []change, remembered bool) {
	m.cache.mutex.Lock()
	defer m.cache.mutex.Unlock()
	return m.snapshotLocked(), slices.Clone(m.cache.history.since(version)), m.cache.history.floor <= version
}

func snapshotsOf(members []member) []snapshot {
	snapshots := make([]snapshot, len(members))
	for i, m := range members {
		snapshots[i] = m.snapshot()
	}
	return snapshots
}

func (s snapshot) readable() bool { return s.cause == nil }

// failed returns the snapshot as unreadable for one request. An earlier cause stays.
func (s snapshot) failed(cause error) snapshot {
	if s.readable() {
		s.cause = cause
	}
	return s
}

// at returns the snapshot at a version at which its records are known to be the same.
func (s snapshot) at(version uint64) snapshot {
	s.position = version
	return s
}

// selected yields what a query selects in a namespace or, if that is empty, in all.
func (s snapshot) selected(q *Query, namespace string) iter.Seq[*projection.Record] {
	return func(yield func(*projection.Record) bool) {
		for record := range s.records.in(namespace) {
			if !s.readable() {
				record = record.Unreadable()
			}
			if q.matches(s.member.binding.Resource, record) && !yield(record) {
				return
			}
		}
	}
}

// point is where a client stands in the changes of one binding. Only a readable one has a position.
type point struct {
	cache    *bindingCache
	readable bool
	position uint64
}

func (s snapshot) point() point {
	return point{cache: s.member.cache, readable: s.readable(), position: s.position}
}

func pointsOf(snapshots []snapshot) []point {
	points := make([]point, len(snapshots))
	for i, s := range snapshots {
		points[i] = s.point()
	}
	return points
}
