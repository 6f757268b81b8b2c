package cache

import (
	"k8s.io/apimachinery/pkg/watch"
)

// subscription joins a watcher to one binding's cache.
type subscription struct {
	watcher *watcher
	// start is what the client had when it subscribed. A lagging cache has events at or before it still to come,
	// and one of those would show an old generation as synced.
	start point
	// served is how far the client has been served. Only the watcher's goroutine uses it.
	served uint64
}

// subscribe expires the watcher if any of the points would leave a gap.
func (w *watcher) subscribe(points []point) []*subscription {
	subscriptions := make([]*subscription, len(points))
	for i, p := range points {
		subscriptions[i] = &subscription{watcher: w, start: p, served: p.position}
		if !p.cache.subscribe(subscriptions[i]) {
			w.expire("the changes of " + p.cache.binding.Resource + " since this resourceVersion are not known")
		}
	}
	return subscriptions
}

func unsubscribe(subscriptions []*subscription) {
	for _, s := range subscriptions {
		cache := s.start.cache
		cache.mutex.Lock()
		cache.subscribers.Delete(s)
		cache.mutex.Unlock()
	}
}

// subscribe replays the changes after the subscription's start and passes on those that follow. It
// reports false if that would leave a gap.
func (b *bindingCache) subscribe(s *subscription) bool {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if s.start.readable != (b.health.state == ready) || s.start.readable && s.start.position < b.history.floor {
		return false
	}
	for _, c := range b.history.since(s.start.position) {
		s.enqueueIfSelected(c, &changeViews{})
	}
	b.subscribers.Insert(s)
	return true
}

// hasSubscriberAhead reports whether some client has a state that the cache has not reached.
func (b *bindingCache) hasSubscriberAhead() bool {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for s := range b.subscribers {
		if s.start.readable && s.start.position > b.position.Load() {
			return true
		}
	}
	return false
}

// enqueueIfSelected queues a change as this watcher's selection sees it. The cache's mutex is held, so it never waits.
func (s *subscription) enqueueIfSelected(c change, views *changeViews) {
	if !s.start.readable || c.version <= s.start.position {
		return
	}
	q, b := s.watcher.query, s.start.cache.binding
	wasSelected, isSelected := q.matches(b.Resource, c.before), q.matches(b.Resource, c.after)
	var event watch.Event
	switch {
	case wasSelected && isSelected:
		event = watch.Event{Type: watch.Modified, Object: views.current(b, c, q.naming())}
	case isSelected:
		event = watch.Event{Type: watch.Added, Object: views.current(b, c, q.naming())}
	case wasSelected:
		event = watch.Event{Type: watch.Deleted, Object: views.lastSelected(b, c, q.naming())}
	default:
		return
	}
	s.watcher.enqueue(queuedEvent{event: event, subscription: s, version: c.version})
}
