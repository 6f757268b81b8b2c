package cache

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/syncstate/syncstate/internal/metrics"
)

// maxWatchers is how many client watches one replica holds.
const maxWatchers = 10_000

const bindingsChanged = "the bindings have changed"

// WatchOptions says where a watch starts and what it may send.
type WatchOptions struct {
	ResourceVersion string
	// InitialEvents starts with the state that a list with this ResourceVersion would return.
	InitialEvents bool
	Bookmarks     bool
}

// Watch delivers every change after the starting state, or ends with an ERROR event of code 410. That
// is never an HTTP error, which RetryWatcher would retry for ever. It also returns List's warnings.
func (c *Cache) Watch(ctx context.Context, q *Query, options WatchOptions) (watch.Interface, []string, error) {
	w := newWatcher(ctx, q, options)
	var t *table
	var parts []*part
	var err error
	if rv := options.ResourceVersion; options.InitialEvents || rv == "" || rv == "0" {
		if t, parts, err = c.snapshot(ctx, q, rv); err != nil {
			return nil, nil, err
		}
		if items := q.selectFrom(parts); options.InitialEvents {
			// In this order, a client that stops halfway and resumes from the last version misses nothing.
			slices.SortFunc(items, func(a, b Item) int {
				x, y := a.Record.ResourceVersion, b.Record.ResourceVersion
				return cmp.Or(len(x)-len(y), cmp.Compare(x, y))
			})
			w.initial = items
		}
	} else {
		if t, parts, err = c.parts(ctx, q); err != nil {
			return nil, nil, err
		}
		if err := c.resume(ctx, t, w, parts); err != nil {
			return nil, nil, err
		}
	}

	if err := c.register(w, parts); err != nil {
		return nil, nil, err
	}
	go func() {
		defer w.finish()
		defer c.unregister(w)
		w.run()
	}()
	return w, t.warnings(q, parts), nil
}

// resume moves the parts to the watch's resourceVersion, or expires the watcher.
func (c *Cache) resume(ctx context.Context, t *table, w *watcher, parts []*part) error {
	positions, ok := t.place(w.query, parts, w.options.ResourceVersion)
	if !ok {
		w.expire("this resourceVersion is no position in the selected stream: only a list's or a bookmark's is, under the same bindings, or an object's if the selector names one resource")
		return nil
	}
	return forEach(ctx, parts, func(ctx context.Context, p *part) error {
		seen := max(p.position, p.feed.upstreamReached.Load())
		p.position = positions[p.feed]
		if p.position <= seen {
			return nil
		}
		// Another replica is ahead of this one, or the version is made up and would hide events.
		current, err := c.upstream.CurrentVersion(ctx, p.Binding)
		switch {
		case ctx.Err() != nil, apierrors.IsTooManyRequests(err):
			return err
		case err != nil:
			w.expire("the resourceVersion of " + p.Resource + " cannot be checked now")
		case p.position > current:
			w.expire("the resourceVersion is ahead of " + p.Resource)
		}
		p.feed.noteUpstreamReached(current)
		return nil
	})
}

func (c *Cache) register(w *watcher, parts []*part) error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if len(c.watchers) >= maxWatchers {
		return apierrors.NewTooManyRequests(fmt.Sprintf("this replica holds %d watches, which is its limit", maxWatchers), 5)
	}
	c.watchers.Insert(w)
	metrics.Watchers.Inc()

	w.parts, w.fingerprint = parts, fingerprintOf(parts)
	if !spans(parts, c.table.Load().scope(w.query.scope)) {
		w.expire(bindingsChanged)
	}
	for _, p := range parts {
		s := &subscription{watcher: w, part: p, after: p.position}
		if !p.feed.subscribe(s, p.state) {
			w.expire("the changes of " + p.Resource + " since this resourceVersion are no longer known")
			break
		}
		w.subscriptions = append(w.subscriptions, s)
	}
	return nil
}

func (c *Cache) unregister(w *watcher) {
	for _, s := range w.subscriptions {
		s.part.feed.unsubscribe(s)
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.watchers.Delete(w)
	metrics.Watchers.Dec()
}

// subscription joins a watcher to one feed.
type subscription struct {
	watcher *watcher
	part    *part
	// after is the watch's starting state. A lagging feed has events at or before it still to come, and
	// one of those would show an old generation as synced.
	after uint64
}

// offer queues a change as this watcher's selection sees it. The feed's lock is held, so it never waits.
func (s *subscription) offer(c change, shared *sharedViews) {
	if c.version <= s.after || s.part.state != ready {
		return
	}
	q, b := s.watcher.query, s.part.Binding
	e := event{part: s.part, version: c.version}
	switch was, is := q.matches(b.Resource, c.before), q.matches(b.Resource, c.after); {
	case was && is:
		e.Event = watch.Event{Type: watch.Modified, Object: shared.current(b, c)}
	case is:
		e.Event = watch.Event{Type: watch.Added, Object: shared.current(b, c)}
	case was:
		e.Event = watch.Event{Type: watch.Deleted, Object: shared.departed(b, c)}
	default:
		return
	}
	s.watcher.enqueue(e)
}
