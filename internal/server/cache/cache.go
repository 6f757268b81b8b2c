// Package cache keeps the projections of all bound kinds, and serves lists and watches from them.
// docs/consistency.md states what it guarantees, and docs/architecture.md has its states and its lock order.
package cache

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/syncstate/syncstate/internal/server/upstream"
	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/projection"
)

// Cache is safe for concurrent use.
type Cache struct {
	env      *environment
	active   atomic.Pointer[memberSet]
	watchers atomic.Int64

	applyMutex sync.Mutex
}

// environment is what the caches of all bindings share.
type environment struct {
	upstream *upstream.Client
	// loads and proofs bound the upstream requests that fill caches, and those that consistent lists cause.
	loads, proofs limiter
	histories     *historyBudget
	labelSets     labelSets
}

// New returns a Cache whose lists are empty and partial until the first Apply.
func New(client *upstream.Client) *Cache {
	c := &Cache{env: &environment{
		upstream: client, loads: newLimiter(maxParallelLoads), proofs: newLimiter(maxParallelProofs), histories: newHistoryBudget(),
	}}
	c.active.Store(newMemberSet(0, nil, "the bindings have not been loaded yet"))
	return c
}

// Apply makes the cache follow a set of bindings. Each is watched until ctx ends or a later set drops it.
func (c *Cache) Apply(ctx context.Context, set *binding.Set) {
	c.applyMutex.Lock()
	defer c.applyMutex.Unlock()
	previous := c.active.Load()
	generation := previous.generation + 1

	dropped := make(map[*bindingCache]bool, len(previous.members))
	for _, m := range previous.members {
		dropped[m.cache] = true
	}
	members := make([]member, len(set.Bindings))
	var added []*bindingCache
	for i, b := range set.Bindings {
		old, found := previous.find(b)
		members[i] = member{binding: b, cache: old.cache}
		if found {
			delete(dropped, old.cache)
		} else {
			members[i].cache = newBindingCache(ctx, c.env, b, generation)
			added = append(added, members[i].cache)
		}
		switch {
		case b.Unservable != "" && !found:
			members[i].cache.markUnservable(previous.byResource[b.Resource])
		case b.Unservable == "" && b.ReadDenied && (!found || !old.binding.ReadDenied):
			members[i].cache.markDenied(b)
		}
	}
	c.startWatches(ctx, previous, slices.DeleteFunc(added, func(b *bindingCache) bool { return b.binding.Unservable != "" }))

	c.active.Store(newMemberSet(generation, members, set.Incomplete))
	close(previous.replaced)
	for cache := range dropped {
		go cache.retire(ctx)
	}
}

// startWatches gives each new cache its upstream watch, which it shares with the kind's other reporters.
func (c *Cache) startWatches(ctx context.Context, previous *memberSet, added []*bindingCache) {
	watches := map[watchKey]*sharedWatch{}
	for _, m := range previous.members {
		if m.cache.source != nil {
			watches[watchKeyOf(m.binding)] = m.cache.source
		}
	}
	joining := map[*sharedWatch][]*bindingCache{}
	for _, cache := range added {
		key := watchKeyOf(cache.binding)
		if watches[key] == nil {
			watches[key] = startSharedWatch(ctx, c.env)
		}
		cache.source = watches[key]
		joining[cache.source] = append(joining[cache.source], cache)
	}
	for source, caches := range joining {
		source.add(caches)
	}
}

// Loading returns how many bindings are being loaded. An unreadable kind is not among them.
func (c *Cache) Loading() int {
	count := 0
	for _, m := range c.active.Load().members {
		if m.cache.state() == loading {
			count++
		}
	}
	return count
}

// Lookup returns a target's cached record, which is nil if it does not exist. It reports false if the
// cache cannot tell, or has not reached the version yet.
func (c *Cache) Lookup(b *binding.Binding, namespace, name string, notOlderThan uint64) (*projection.Record, bool) {
	m, found := c.active.Load().find(b)
	if !found {
		return nil, false
	}
	return m.cache.lookup(namespace, name, notOlderThan)
}
