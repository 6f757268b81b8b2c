package cache

import (
	"slices"
	"sort"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/shared/projection"
)

// Changes are remembered for historyAge, as long as those of all bindings together fit into historyBytes.
const (
	historyAge   = 5 * time.Minute
	historyBytes = 64 << 20
)

// change is one upstream event. before is nil for a creation, and after for a deletion.
type change struct {
	version       uint64
	before, after *projection.Record
	at            time.Time
}

// size estimates what a change keeps alive: the record that it replaced.
func (c change) size() int64 {
	const typicalRecord = 1 << 10
	if c.before == nil {
		return typicalRecord
	}
	return int64(typicalRecord + textBytes(c.before))
}

// history holds every change of one binding with a version above floor, oldest first. Its cache's mutex guards it.
type history struct {
	budget  *historyBudget
	floor   uint64
	changes []change
	bytes   int64
}

func (h *history) add(c change) {
	c.at = time.Now()
	h.changes = append(h.changes, c)
	h.account(c.size())
	h.dropExpired()
}

func (h *history) account(bytes int64) {
	h.bytes += bytes
	h.budget.used.Add(bytes)
}

func (h *history) dropOldest() {
	h.floor = h.changes[0].version
	h.account(-h.changes[0].size())
	h.changes[0] = change{}
	h.changes = h.changes[1:]
	if len(h.changes) == 0 {
		h.changes = nil
	}
}

func (h *history) dropExpired() {
	for len(h.changes) > 0 && time.Since(h.changes[0].at) > historyAge {
		h.dropOldest()
	}
}

func (h *history) reset(floor uint64) {
	h.account(-h.bytes)
	h.floor, h.changes = floor, nil
}

func (h *history) since(version uint64) []change {
	return h.changes[sort.Search(len(h.changes), func(i int) bool { return h.changes[i].version > version }):]
}

// historyBudget holds all histories together to one size.
type historyBudget struct {
	limit int64
	used  atomic.Int64

	mutex  sync.Mutex
	caches sets.Set[*bindingCache]
}

func newHistoryBudget() *historyBudget {
	return &historyBudget{limit: historyBytes, caches: sets.New[*bindingCache]()}
}

func (b *historyBudget) add(cache *bindingCache) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.caches.Insert(cache)
}

func (b *historyBudget) remove(cache *bindingCache) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.caches.Delete(cache)
	cache.shortenHistory(0)
}

// enforce shortens the longest histories, so that a busy kind does not cost the watchers of a quiet one theirs.
// It frees an eighth of the budget, which spreads the cost of visiting every cache over many events.
func (b *historyBudget) enforce() {
	if b.used.Load() <= b.limit {
		return
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	sizes := make([]int64, 0, len(b.caches))
	for cache := range b.caches {
		sizes = append(sizes, cache.historySize())
	}
	share := fairShare(sizes, b.limit-b.limit/8)
	for cache := range b.caches {
		cache.shortenHistory(share)
	}
}

// fairShare returns the greatest cap under which the sizes add up to no more than the total.
func fairShare(sizes []int64, total int64) int64 {
	slices.Sort(sizes)
	left := total
	for i, size := range sizes {
		share := left / int64(len(sizes)-i)
		if size > share {
			return share
		}
		left -= size
	}
	return total
}

func (b *bindingCache) historySize() int64 {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.history.bytes
}

func (b *bindingCache) shortenHistory(maxBytes int64) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for b.history.bytes > maxBytes {
		b.history.dropOldest()
	}
}
