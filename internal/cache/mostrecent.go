package cache

import (
	"context"
	"errors"
	"fmt"
	"hash/maphash"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/syncstate/syncstate/internal/projection"
	"github.com/syncstate/syncstate/internal/upstream"
)

// catchUpTimeout is how long a consistent list waits for a feed that is behind.
const catchUpTimeout = 5 * time.Second

func (c *Cache) readMostRecent(ctx context.Context, q *Query, p *part) error {
	var version uint64
	var listed digest
	var err error
	if q.name != "" {
		p.records, version, err = c.upstream.ListNamed(ctx, p.Binding, q.namespace, q.name)
	} else {
		version, err = c.upstream.ListVersions(ctx, p.Binding, q.namespace, q.labels, p.feed.count(q.namespace), listed.add)
	}
	if err != nil {
		return p.readFailed(ctx, q, err)
	}
	p.feed.readSucceeded()
	p.feed.noteUpstreamReached(version)
	if q.name != "" {
		p.position = version
		return nil
	}
	return p.catchUp(ctx, q, version, listed)
}

// readFailed keeps one kind's trouble with that kind.
func (p *part) readFailed(ctx context.Context, q *Query, err error) error {
	if ctx.Err() != nil || apierrors.IsTooManyRequests(err) || apierrors.IsBadRequest(err) {
		return err
	}
	gone := errors.Is(err, upstream.ErrNotFound)
	// One failure is this request's alone: giving up on the feed makes all its watchers list again.
	if p.feed.readsKeepFailing() || gone || apierrors.IsTimeout(err) {
		p.feed.giveUp(err)
	}
	if apierrors.IsTimeout(err) {
		return err
	}
	p.look(q.namespace, true)
	if gone {
		p.state, p.records = absent, nil
	} else {
		p.state, p.trouble = unreadable, err
	}
	return nil
}

// catchUp waits until the feed has passed a list's version or holds what that list does. Either test
// alone would stall: a quiet feed never reaches the version, and a busy one never holds still.
func (p *part) catchUp(ctx context.Context, q *Query, version uint64, listed digest) error {
	ctx, cancel := context.WithTimeout(ctx, catchUpTimeout)
	defer cancel()
	for {
		changed, started := p.feed.nextChange(), time.Now()
		p.look(q.namespace, true)
		if p.state != ready || p.position >= version {
			return nil
		}
		if digestOf(p.records, q.labels) == listed {
			// Whatever the feed has yet to see came before this state, so a watch must skip it.
			p.position = version
			return nil
		}
		// Comparing after every event of a backlog would slow the feed that is being waited for.
		time.Sleep(2 * time.Since(started))
		select {
		case <-changed:
		case <-ctx.Done():
			return apierrors.NewTimeoutError(fmt.Sprintf("the cache of %s is behind; try again, or accept an older state with resourceVersion=0", p.Resource), 1)
		}
	}
}

func (f *feed) noteUpstreamReached(version uint64) {
	for known := f.upstreamReached.Load(); known < version && !f.upstreamReached.CompareAndSwap(known, version); {
		known = f.upstreamReached.Load()
	}
}

// digest compares two sets of names and versions without holding either. Its seed is random, so no
// choice of names can make two sets collide.
type digest struct {
	count, sum uint64
}

var digestSeed = maphash.MakeSeed()

func (d *digest) add(namespace, name, resourceVersion string) {
	d.count++
	d.sum += maphash.Comparable(digestSeed, [3]string{namespace, name, resourceVersion})
}

func digestOf(records []*projection.Record, selector labels.Selector) digest {
	var d digest
	for _, r := range records {
		if selector.Matches(labels.Set(r.Labels)) {
			d.add(r.Namespace, r.Name, r.ResourceVersion)
		}
	}
	return d
}
