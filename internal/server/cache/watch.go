package cache

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/syncstate/syncstate/internal/server/metrics"
)

// maxWatchers is how many client watches one replica holds.
const maxWatchers = 10_000

// WatchOptions says where a watch starts and what it may send.
type WatchOptions struct {
	ResourceVersion string
	// InitialEvents starts with the state that a list with this ResourceVersion would return.
	InitialEvents bool
	Bookmarks     bool
}

// watchStart is the state that a watch begins with.
type watchStart struct {
	set     *memberSet
	points  []point
	initial iter.Seq[item]
	// expired, if set, is why the watch cannot resume.
	expired  string
	warnings []string
}

// Watch delivers every change after the starting state, or ends with an ERROR event of code 410. That is never an
// HTTP error, which RetryWatcher would retry for ever. Its warnings and errors are as those of List.
func (c *Cache) Watch(ctx context.Context, q *Query, options WatchOptions) (watch.Interface, []string, error) {
	if c.watchers.Add(1) > maxWatchers {
		c.watchers.Add(-1)
		return nil, nil, apierrors.NewTooManyRequests(fmt.Sprintf("this replica holds %d watches, which is its limit", maxWatchers), 5)
	}
	findStart := c.startFromVersion
	if options.InitialEvents || options.ResourceVersion == "" || options.ResourceVersion == "0" {
		findStart = c.startFromSnapshot
	}
	start, err := findStart(ctx, q, options.ResourceVersion)
	if err != nil {
		c.watchers.Add(-1)
		return nil, nil, err
	}

	w := newWatcher(ctx, c, q, options)
	if start.expired != "" {
		w.expire(start.expired)
	}
	w.setSubscriptions(start.set, w.subscribe(start.points))
	metrics.Watchers.Inc()
	warnings := start.warnings
	go func() {
		if !options.InitialEvents || w.sendInitialEvents(start.initial) {
			// This lets go of the snapshots.
			start = nil
			w.run()
		}
		unsubscribe(w.subscriptions)
		c.watchers.Add(-1)
		metrics.Watchers.Dec()
		w.finish()
	}()
	return w, warnings, nil
}

func (c *Cache) startFromSnapshot(ctx context.Context, q *Query, resourceVersion string) (*watchStart, error) {
	set, snapshots, err := c.read(ctx, q, resourceVersion)
	if err != nil {
		return nil, err
	}
	start := &watchStart{set: set, points: pointsOf(snapshots), initial: q.items(snapshots), warnings: set.warnings(q, snapshots)}
	if q.hasPlainVersions(len(snapshots)) {
		start.initial = sortedByVersion(start.initial)
	}
	return start, nil
}

// sortedByVersion gives the order in which a client that stops halfway, and resumes from the last version, misses nothing.
func sortedByVersion(items iter.Seq[item]) iter.Seq[item] {
	return func(yield func(item) bool) {
		sorted := slices.SortedFunc(items, func(a, b item) int {
			x, y := a.record.ResourceVersion, b.record.ResourceVersion
			return cmp.Or(len(x)-len(y), cmp.Compare(x, y))
		})
		slices.Values(sorted)(yield)
	}
}

func (c *Cache) startFromVersion(ctx context.Context, q *Query, resourceVersion string) (*watchStart, error) {
	set, snapshots, err := c.read(ctx, q, "0")
	if err != nil {
		return nil, err
	}
	start := &watchStart{set: set, warnings: set.warnings(q, snapshots)}
	points, ok := set.resolve(q, pointsOf(snapshots), resourceVersion)
	if !ok {
		start.expired = "a watch cannot resume from this resourceVersion: it must be that of a list or a bookmark under the " +
			"same bindings, or that of an object if the watch is of one resource"
		return start, nil
	}
	err = c.checkReached(ctx, points)
	switch {
	case apierrors.IsTimeout(err), apierrors.IsTooManyRequests(err):
		return nil, err
	case err != nil:
		start.expired = err.Error()
	default:
		start.points = points
	}
	return start, nil
}

// checkReached fails for a position that the cluster has not reached, which would hide the events up to it. One
// that only this replica has not reached comes from a replica that is ahead.
func (c *Cache) checkReached(ctx context.Context, points []point) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(maxParallelProofs)
	for _, p := range points {
		if !p.readable || p.cache.hasReached(p.position) {
			continue
		}
		group.Go(func() error {
			release := c.env.proofs.acquire(ctx, nil)
			defer release()
			// Another watch may have asked while this one waited.
			if p.cache.hasReached(p.position) {
				return nil
			}
			current, err := c.env.upstream.CurrentVersion(ctx, p.cache.binding)
			if err != nil {
				return err
			}
			p.cache.noteUpstreamReached(current)
			if p.position > current {
				return fmt.Errorf("the resourceVersion is ahead of %s", p.cache.binding.Resource)
			}
			return nil
		})
	}
	return group.Wait()
}

func (b *bindingCache) hasReached(version uint64) bool {
	return version <= max(b.position.Load(), b.upstreamReached.Load())
}
