package cache

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/util/sets"
	toolscache "k8s.io/client-go/tools/cache"

	"github.com/syncstate/syncstate/internal/binding"
	"github.com/syncstate/syncstate/internal/metrics"
	"github.com/syncstate/syncstate/internal/projection"
	"github.com/syncstate/syncstate/internal/upstream"
)

type feedState int

const (
	// loading is a feed before its first list and watch. Nothing is served from it.
	loading feedState = iota
	ready
	// unreadable is a feed whose records are only the last known ones.
	unreadable
	// absent is a feed whose kind has been uninstalled, until its binding is dropped.
	absent
)

// feed is one binding's records. It is the store of that binding's reflector.
type feed struct {
	// binding may have been superseded by one with the same ID, which gives the same views.
	binding *binding.Binding
	stop    context.CancelFunc
	health  health

	// position is a version up to which every change is in records and with the subscribers. It is
	// written under the mutex.
	position atomic.Uint64
	// upstreamReached is a version that the kind's storage is known to have reached.
	upstreamReached atomic.Uint64

	mutex       sync.RWMutex
	state       feedState
	trouble     error
	records     records
	history     history
	subscribers sets.Set[*subscription]
	// changed is closed, if anyone has asked for it, when the state or the position changes.
	changed chan struct{}
}

var (
	_ toolscache.ReflectorStore         = (*feed)(nil)
	_ toolscache.ReflectorBookmarkStore = (*feed)(nil)
)

func (f *feed) Add(item any) error    { return f.apply(item, false) }
func (f *feed) Update(item any) error { return f.apply(item, false) }
func (f *feed) Delete(item any) error { return f.apply(item, true) }

// Resync is never called: the reflector has no resync period.
func (f *feed) Resync() error { return nil }

func recordOf(item any) (*projection.Record, error) {
	carrier, ok := item.(*upstream.Item)
	if !ok {
		return nil, fmt.Errorf("a feed cannot store a %T", item)
	}
	return carrier.Record, nil
}

func (f *feed) apply(item any, deleted bool) error {
	record, err := recordOf(item)
	if err != nil {
		return err
	}
	version, err := f.parseVersion(record.ResourceVersion)
	if err != nil {
		return err
	}

	f.mutex.Lock()
	defer f.mutex.Unlock()
	c := change{version: version, before: f.records[record.Namespace][record.Name]}
	if deleted {
		f.records.remove(record)
	} else {
		c.after = record
		f.records.put(record)
	}
	f.history.add(c)
	var shared sharedViews
	for s := range f.subscribers {
		s.offer(c, &shared)
	}
	f.advance(version)
	return nil
}

// Bookmark moves a quiet feed forward, so that cursors from this replica stay usable on newer ones.
func (f *feed) Bookmark(resourceVersion string) error {
	version, err := f.parseVersion(resourceVersion)
	if err != nil {
		return err
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.history.trim()
	f.advance(max(version, f.position.Load()))
	return nil
}

// Replace takes a complete list. What happened between the old position and the list is unknown, so
// watchers that have not passed the list's version must list again.
func (f *feed) Replace(items []any, resourceVersion string) error {
	version, err := f.parseVersion(resourceVersion)
	if err != nil {
		return err
	}
	listed := records{}
	for _, item := range items {
		record, err := recordOf(item)
		if err != nil {
			return err
		}
		listed.put(record)
	}
	metrics.FeedRelists.WithLabelValues(f.binding.Resource).Inc()

	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.records = listed
	if position := f.position.Load(); version != position {
		f.history = history{floor: version}
		for s := range f.subscribers {
			// A list that is older than the position means that storage was restored from a backup.
			// Those who see the kind as unreadable are expired when it recovers, not at each attempt.
			if s.part.state == ready && (s.after < version || version < position) {
				s.watcher.expire(f.binding.Resource + " had to be listed again")
			}
		}
	}
	f.upstreamReached.Store(version)
	f.advance(version)
	return nil
}

func (f *feed) parseVersion(resourceVersion string) (uint64, error) {
	version, err := upstream.ParseVersion(f.binding, resourceVersion)
	if err != nil {
		f.giveUp(err)
	}
	return version, err
}

func (f *feed) advance(version uint64) {
	f.position.Store(version)
	f.signal()
}

func (f *feed) signal() {
	if f.changed != nil {
		close(f.changed)
		f.changed = nil
	}
}

// nextChange returns a channel that is closed by the first change after this call.
func (f *feed) nextChange() <-chan struct{} {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.changed == nil {
		f.changed = make(chan struct{})
	}
	return f.changed
}

// setState reports whether the state is a new one, which counts as a changed binding.
func (f *feed) setState(state feedState, trouble error) bool {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.trouble = trouble
	if f.state == state {
		return false
	}
	f.state = state
	for s := range f.subscribers {
		s.watcher.expire("the readability of " + f.binding.Resource + " changed")
	}
	f.signal()
	return true
}

func (f *feed) lookup(namespace, name string, notOlderThan uint64) (*projection.Record, bool) {
	f.mutex.RLock()
	defer f.mutex.RUnlock()
	return f.records[namespace][name], f.state == ready && f.position.Load() >= notOlderThan
}

func (f *feed) count(namespace string) int {
	f.mutex.RLock()
	defer f.mutex.RUnlock()
	return f.records.in(namespace).count()
}

// subscribe replays the changes after the subscription's start and passes on those that follow. It
// reports false if that would leave a gap.
func (f *feed) subscribe(s *subscription, expected feedState) bool {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.state != expected || f.state == ready && s.after < f.history.floor {
		return false
	}
	if f.state == ready {
		for _, c := range f.history.since(s.after) {
			s.offer(c, &sharedViews{})
		}
	}
	f.subscribers.Insert(s)
	return true
}

func (f *feed) unsubscribe(s *subscription) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.subscribers.Delete(s)
}
