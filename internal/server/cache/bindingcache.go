package cache

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/klog/v2"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/projection"
)

// bindingCache holds the records of one binding, and passes their changes on to its subscribers.
type bindingCache struct {
	// binding may have been superseded by one with the same ID, which gives the same views.
	binding *binding.Binding
	// source is nil for an unservable binding.
	source *sharedWatch
	// generation is that of the first memberSet with this cache.
	generation int
	logger     klog.Logger

	// position is a version up to which every change is in records and with the subscribers. It is
	// written under the mutex.
	position atomic.Uint64
	// upstreamReached is a version that the kind's storage is known to have reached.
	upstreamReached atomic.Uint64
	// checkingLate is true while a proof that has timed out is still being compared with the records.
	checkingLate atomic.Bool
	// finalProof is a version at which the records were last proven complete. It is set before the cache stops.
	finalProof atomic.Uint64

	mutex       sync.Mutex
	health      health
	records     records
	history     history
	clocks      syncClocks
	subscribers sets.Set[*subscription]
	// changed is closed, if anyone has asked for it, when the state or the position changes.
	changed chan struct{}
}

func newBindingCache(ctx context.Context, env *environment, b *binding.Binding, generation int) *bindingCache {
	cache := &bindingCache{
		binding: b, generation: generation, logger: klog.FromContext(ctx).WithValues("resource", b.Resource, "binding", b.Source),
		records: newRecords(), history: history{budget: env.histories}, clocks: syncClocks{}, subscribers: sets.New[*subscription](),
	}
	env.histories.add(cache)
	return cache
}

// transition is the only place where a cache's health changes.
func (b *bindingCache) transition(event healthEvent, cause error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	before := b.health.state
	b.health = b.health.next(event, cause, time.Now())
	after := b.health.state
	if before == after {
		return
	}
	b.signal()
	switch {
	case after == stopped:
		// Watchers learn of this from the next memberSet.
		return
	case after == unreadable:
		b.logger.Error(cause, "Kind is unreadable")
	case after == loading:
		b.logger.Info("The cache differs from the cluster, as it does after etcd is restored; loading the kind again")
	case before == unreadable:
		b.logger.Info("Kind is readable")
	}
	// An open watch cannot carry a Warning, so its client has to list again to learn that a list is partial.
	if before == ready || after == ready {
		for s := range b.subscribers {
			s.watcher.expire("the readability of " + b.binding.Resource + " changed")
		}
	}
}

// markUnservable takes over the last known records from the binding that this one replaces, if there is one.
func (b *bindingCache) markUnservable(predecessors []member) {
	for _, m := range predecessors {
		if watchKeyOf(m.binding).sameObjects(watchKeyOf(b.binding)) && m.binding.Verbosity() == b.binding.Verbosity() {
			b.replace(m.snapshot().records, 0)
		}
	}
	b.transition(readImpossible, Unservable(b.binding))
}

// Unservable returns the answer to a request about an unservable binding's kind.
func Unservable(b *binding.Binding) error {
	return apierrors.NewServiceUnavailable(b.Resource + " cannot be read: " + b.Unservable)
}

// markDenied also ends the upstream watch, which would outlive its permission.
func (b *bindingCache) markDenied(denied *binding.Binding) {
	if b.source != nil {
		b.source.reconnect()
	}
	b.transition(readImpossible, apierrors.NewServiceUnavailable(denied.NotReadyMessage()))
}

// apply takes one upstream event. record is nil in a bookmark, which moves a quiet cache forward so that
// cursors from other replicas stay usable here.
func (b *bindingCache) apply(eventType watch.EventType, version uint64, record *projection.Record) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	// A shared watch starts at the oldest position of its caches.
	if version <= b.position.Load() || b.health.state == stopped {
		return
	}
	switch eventType {
	case watch.Bookmark:
		b.history.dropExpired()
	case watch.Deleted:
		b.publish(change{version: version, before: b.records.remove(record)})
	default:
		record = withUnsyncedTime(record, b.records.get(record.Namespace, record.Name), time.Now())
		b.publish(change{version: version, before: b.records.put(record), after: record})
	}
	b.position.Store(version)
	b.signal()
}

func (b *bindingCache) publish(c change) {
	b.history.add(c)
	b.clocks.observe(b.binding.Resource, c)
	var views changeViews
	for s := range b.subscribers {
		s.enqueueIfSelected(c, &views)
	}
}

// replace takes a complete list. What happened between the old position and the list is unknown, so
// watchers that have not passed the list's version must list again.
func (b *bindingCache) replace(listed records, version uint64) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.health.state == stopped {
		return
	}
	listed.keepUnsyncedTimes(b.records, time.Now())
	b.records = listed
	b.clocks.keepUnchanged(listed)
	position := b.position.Load()
	if version != position || b.health.state != ready {
		b.history.reset(version)
		for s := range b.subscribers {
			// A list that is older than the position means that etcd was restored from a backup. Those who
			// see the kind as unreadable are expired when it recovers, and not at each attempt.
			if s.start.readable && (s.start.position < version || version < position) {
				s.watcher.expire(b.binding.Resource + " had to be listed again")
			}
		}
	}
	b.upstreamReached.Store(version)
	b.position.Store(version)
	b.signal()
}

func (b *bindingCache) noteUpstreamReached(version uint64) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.upstreamReached.Store(max(version, b.upstreamReached.Load()))
}

func (b *bindingCache) signal() {
	if b.changed != nil {
		close(b.changed)
		b.changed = nil
	}
}

// nextChange returns a channel that is closed by the first change after this call.
func (b *bindingCache) nextChange() <-chan struct{} {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.changed == nil {
		b.changed = make(chan struct{})
	}
	return b.changed
}

func (b *bindingCache) state() cacheState {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.health.state
}

// awaitState returns when the cache is in one of the states, or when ctx ends.
func (b *bindingCache) awaitState(ctx context.Context, states ...cacheState) {
	for {
		changed := b.nextChange()
		if slices.Contains(states, b.state()) {
			return
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return
		}
	}
}

func (b *bindingCache) lookup(namespace, name string, notOlderThan uint64) (*projection.Record, bool) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.records.get(namespace, name), b.health.state == ready && b.position.Load() >= notOlderThan
}
