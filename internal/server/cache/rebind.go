package cache

import (
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/syncstate/syncstate/internal/server/upstream"
)

// rebindTimeout is how long an open watch waits for a new kind to load, and a removed kind for its last proof.
const rebindTimeout = 10 * time.Second

// rebinding takes an open watch from one set of bindings to a later one.
type rebinding struct {
	set *memberSet
	// added are consistent snapshots of the new bindings.
	added   []snapshot
	removed []*subscription
}

// checkBindings compares the watch with the active bindings. It returns what to wait for next: their replacement,
// or a rebinding that it has begun to prepare. The other kinds' events flow meanwhile.
func (w *watcher) checkBindings(ctx context.Context) (replaced <-chan struct{}, prepared <-chan rebinding) {
	set := w.cache.active.Load()
	added, removed := w.compareWith(set)
	switch {
	case (set.incomplete == "") != (w.set.incomplete == ""):
		w.expire("whether all bindings are known has changed")
	case len(added)+len(removed) == 0:
		w.set = set
		return set.replaced, nil
	case !w.canRebind(set, added, removed):
		w.expire("the bindings have changed")
	default:
		result := make(chan rebinding, 1)
		go func() { result <- w.cache.prepareRebinding(ctx, w.query, set, added, removed) }()
		return nil, result
	}
	return nil, nil
}

func (w *watcher) compareWith(set *memberSet) (added []member, removed []*subscription) {
	subscribed := make(map[*bindingCache]*subscription, len(w.subscriptions))
	for _, s := range w.subscriptions {
		subscribed[s.start.cache] = s
	}
	for _, m := range set.in(w.query.scope) {
		if subscribed[m.cache] == nil {
			added = append(added, m)
		}
		delete(subscribed, m.cache)
	}
	for _, s := range subscribed {
		removed = append(removed, s)
	}
	return added, removed
}

// canRebind is false where events alone would mislead. The objects of a replaced binding would be gone for a
// moment, which looks as if nothing were unsynced, and only a list can say whether it is partial.
func (w *watcher) canRebind(set *memberSet, added []member, removed []*subscription) bool {
	if !w.query.scope.wide() {
		return false
	}
	addedResources := sets.New[string]()
	for _, m := range added {
		if m.binding.Unservable != "" {
			return false
		}
		addedResources.Insert(m.binding.Resource)
	}
	return !slices.ContainsFunc(removed, func(s *subscription) bool {
		return !s.start.readable || set.incomplete != "" || addedResources.Has(s.start.cache.binding.Resource)
	})
}

func (c *Cache) prepareRebinding(ctx context.Context, q *Query, set *memberSet, added []member, removed []*subscription) rebinding {
	// A new kind is often unreadable for a moment, until the role that came with its binding takes effect.
	loadCtx, cancel := context.WithTimeout(ctx, rebindTimeout)
	defer cancel()
	for _, m := range added {
		m.cache.awaitState(loadCtx, ready, stopped)
	}
	for _, s := range removed {
		s.start.cache.awaitState(ctx, stopped)
	}
	// The cache's own state could be older than what the client has seen of these objects elsewhere.
	return rebinding{set: set, added: c.readMembers(ctx, q, added, provenOnly), removed: removed}
}

// rebind sends the objects of removed bindings as DELETED, and those of new ones as ADDED.
func (w *watcher) rebind(r rebinding) (goesOn bool) {
	var deleted []snapshot
	for _, s := range r.removed {
		cache := s.start.cache
		if s.start.position > max(cache.position.Load(), cache.finalProof.Load()) {
			w.expire("the last state of " + cache.binding.Resource + " is not known")
		}
		deleted = append(deleted, cache.finalSnapshot())
	}
	for _, s := range r.added {
		if !s.readable() {
			w.expire(s.member.binding.Resource + " has been bound, and cannot be read yet")
		}
	}
	// A removed binding's last events are all in the queue by now.
	if _, goesOn := w.sendQueued(); !goesOn {
		return false
	}

	byCache := map[*bindingCache]*subscription{}
	for _, s := range slices.Concat(w.subscriptions, w.subscribe(pointsOf(r.added))) {
		byCache[s.start.cache] = s
	}
	var subscriptions []*subscription
	for _, m := range r.set.in(w.query.scope) {
		subscriptions = append(subscriptions, byCache[m.cache])
	}
	unsubscribe(r.removed)
	w.setSubscriptions(r.set, subscriptions)
	return w.sendEach(watch.Deleted, w.query.items(deleted)) && w.sendEach(watch.Added, w.query.items(r.added)) && w.sendBookmark(nil)
}

// finalSnapshot returns the records of a stopped cache as its subscribers have them.
func (b *bindingCache) finalSnapshot() snapshot {
	final := member{binding: b.binding, cache: b}.snapshot()
	return snapshot{member: final.member, position: final.position, records: final.records}
}

// retire stops the cache of a binding that is no longer active. A client that started ahead of the cache may hold
// objects that the cache has not seen, and would never be told to delete them, so the cache catches up first.
func (b *bindingCache) retire(ctx context.Context) {
	if b.hasSubscriberAhead() {
		ctx, cancel := context.WithTimeout(ctx, rebindTimeout)
		defer cancel()
		proven := requestProof(ctx, member{binding: b.binding, cache: b}, upstream.Scope{Labels: labels.Everything()}).await()
		if proven.readable() {
			b.finalProof.Store(proven.position)
		}
	}
	b.transition(bindingRemoved, nil)
	b.history.budget.remove(b)
	if b.source != nil {
		b.source.remove(b)
	}
}
