package cache

import (
	"hash/maphash"
	"maps"
	"sync/atomic"

	"github.com/syncstate/syncstate/internal/shared/projection"
)

const labelSetSlots = 4096

// labelSets lets records with equal labels share one map, since labels are a large part of each. It
// remembers one set for each slot, so it never grows, and a collision only costs that saving.
type labelSets struct {
	slots [labelSetSlots]atomic.Pointer[map[string]string]
}

// share changes records that nobody else has seen yet.
func (s *labelSets) share(records []*projection.Record) {
	for _, record := range records {
		if len(record.Labels) == 0 {
			continue
		}
		var hash uint64
		for name, value := range record.Labels {
			hash += maphash.Comparable(digestSeed, [2]string{name, value})
		}
		slot := &s.slots[hash%labelSetSlots]
		if known := slot.Load(); known != nil && maps.Equal(*known, record.Labels) {
			record.Labels = *known
		} else {
			slot.Store(new(record.Labels))
		}
	}
}
