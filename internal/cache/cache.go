// Package cache keeps the projections of all bound kinds, one upstream watch for each binding, and
// serves lists and watches from them. docs/consistency.md states what it guarantees.
package cache

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/binding"
	"github.com/syncstate/syncstate/internal/projection"
	"github.com/syncstate/syncstate/internal/upstream"
)

// loadTimeout is how long a request waits for the first bindings, or for a kind's first list. It is
// longer than upstream takes to call a silent kind slow, so one such kind does not fail the request.
const loadTimeout = 12 * time.Second

// Cache is safe for concurrent use. Locks are taken in the order cache, feed, watcher.
type Cache struct {
	upstream *upstream.Client
	loaded   chan struct{}
	table    atomic.Pointer[table]

	mutex    sync.Mutex
	watchers sets.Set[*watcher]
}

// table is a binding set with its feeds. It is replaced whole, never changed.
type table struct {
	// members are in the order of their views' names.
	members    []*member
	byResource map[string][]*member
	incomplete string
}

type member struct {
	*binding.Binding
	feed *feed
	rank int
}

// New returns a Cache that serves nothing until the first Apply.
func New(client *upstream.Client) *Cache {
	return &Cache{upstream: client, loaded: make(chan struct{}), watchers: sets.New[*watcher]()}
}

// Apply puts a set of bindings in force. Feeds that it starts run until ctx ends or a later set drops them.
func (c *Cache) Apply(ctx context.Context, set *binding.Set) {
	c.mutex.Lock()
	defer c.mutex.Unlock()

	unused := map[string]*member{}
	previous := c.table.Load()
	if previous != nil {
		for _, m := range previous.members {
			unused[m.ID] = m
		}
	}
	next := &table{byResource: map[string][]*member{}, incomplete: set.Incomplete}
	for _, b := range set.Bindings {
		m := &member{Binding: b}
		if old := unused[b.ID]; old != nil {
			m.feed = old.feed
			delete(unused, b.ID)
			if old.ReadDenied != b.ReadDenied {
				// An open watch outlives its permission, and a denied feed may be in a long back-off.
				m.feed.restart()
			}
		} else {
			m.feed = startFeed(ctx, c.upstream, b)
		}
		next.members = append(next.members, m)
		next.byResource[b.Resource] = append(next.byResource[b.Resource], m)
	}
	slices.SortStableFunc(next.members, func(a, b *member) int { return cmp.Compare(a.Resource+":", b.Resource+":") })
	for i, m := range next.members {
		m.rank = i
	}

	c.table.Store(next)
	for w := range c.watchers {
		if !spans(w.parts, next.scope(w.query.scope)) {
			w.expire(bindingsChanged)
		}
	}
	for _, m := range unused {
		m.feed.stop()
	}
	if previous == nil {
		close(c.loaded)
	}
}

// Loaded reports whether the bindings are known. It says nothing of their kinds.
func (c *Cache) Loaded() bool { return c.table.Load() != nil }

func (c *Cache) current(ctx context.Context) (*table, error) {
	if t := c.table.Load(); t != nil {
		return t, nil
	}
	ctx, cancel := context.WithTimeout(ctx, loadTimeout)
	defer cancel()
	select {
	case <-c.loaded:
		return c.table.Load(), nil
	case <-ctx.Done():
		return nil, apierrors.NewTimeoutError("the syncstate server has not loaded its bindings yet", 1)
	}
}

// Bindings returns the bindings of a resource, which cover different namespaces.
func (c *Cache) Bindings(ctx context.Context, resource string) ([]*binding.Binding, error) {
	t, err := c.current(ctx)
	if err != nil {
		return nil, err
	}
	bindings := make([]*binding.Binding, len(t.byResource[resource]))
	for i, m := range t.byResource[resource] {
		bindings[i] = m.Binding
	}
	return bindings, nil
}

// Lookup returns a target's cached record, which is nil if it does not exist. It reports false if the
// cache cannot tell, or has not reached the version yet.
func (c *Cache) Lookup(b *binding.Binding, namespace, name string, notOlderThan uint64) (*projection.Record, bool) {
	for _, m := range c.table.Load().byResource[b.Resource] {
		if m.ID == b.ID {
			return m.feed.lookup(namespace, name, notOlderThan)
		}
	}
	return nil, false
}

// scope is what decides which bindings a request touches. Empty strings mean all.
type scope struct {
	namespaced          bool
	namespace, resource string
}

func (t *table) scope(s scope) []*member {
	candidates := t.members
	if s.resource != "" {
		candidates = t.byResource[s.resource]
	}
	var members []*member
	for _, m := range candidates {
		if m.Namespaced == s.namespaced && m.Covers(s.namespace) {
			members = append(members, m)
		}
	}
	return members
}
