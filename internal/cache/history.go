package cache

import (
	"sort"
	"time"

	"github.com/syncstate/syncstate/internal/projection"
)

// A feed remembers its changes for historyAge, as long as they fit into historyBytes.
const (
	historyAge   = 5 * time.Minute
	historyBytes = 8 << 20
)

// change is one upstream event. before is nil for a creation, and after for a deletion.
type change struct {
	version       uint64
	before, after *projection.Record
	at            time.Time
}

// size estimates what a change keeps alive: the record that it replaced.
func (c change) size() int {
	const typicalRecord = 1 << 10
	if c.before == nil {
		return typicalRecord
	}
	return typicalRecord + len(c.before.Detail)
}

// history holds every change with a version above floor, oldest first.
type history struct {
	floor   uint64
	changes []change
	bytes   int
}

func (h *history) add(c change) {
	c.at = time.Now()
	h.changes = append(h.changes, c)
	h.bytes += c.size()
	h.trim()
}

func (h *history) trim() {
	for len(h.changes) > 0 && (h.bytes > historyBytes || time.Since(h.changes[0].at) > historyAge) {
		h.floor = h.changes[0].version
		h.bytes -= h.changes[0].size()
		h.changes[0] = change{}
		h.changes = h.changes[1:]
	}
}

func (h *history) since(version uint64) []change {
	return h.changes[sort.Search(len(h.changes), func(i int) bool { return h.changes[i].version > version }):]
}
