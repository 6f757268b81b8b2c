package cache

import (
	"context"
	"errors"
	"fmt"
	"hash/maphash"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/syncstate/syncstate/internal/projection"
	"github.com/syncstate/syncstate/internal/upstream"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// catchUpTimeout is how long a most recent list waits for a feed that is behind.
const catchUpTimeout = 5 * time.Second

// Item is one selected record.
type Item struct {
	member *member
	Record *projection.Record
}

// Kind builds the item's view.
func (i Item) Kind() *projection.Kind { return &i.member.Kind }

// List is the answer to a query.
type List struct {
	// Items are sorted by namespace and by the name of the view.
	Items []Item
	// Cursor is the resourceVersion from which a watch continues this list.
	Cursor string
	// Warnings say what the list may lack.
	Warnings []string
}

// List answers a query with a state that is not older than resourceVersion.
func (c *Cache) List(ctx context.Context, q *Query, resourceVersion string) (*List, error) {
	t, parts, err := c.snapshot(ctx, q, resourceVersion)
	if err != nil {
		return nil, err
	}
	items := q.selectFrom(parts)
	slices.SortFunc(items, func(a, b Item) int {
		switch {
		case a.Record.Namespace != b.Record.Namespace:
			return strings.Compare(a.Record.Namespace, b.Record.Namespace)
		case a.member != b.member:
			return a.member.rank - b.member.rank
		}
		return strings.Compare(a.Record.Name, b.Record.Name)
	})
	return &List{Items: items, Cursor: cursorOf(parts, fingerprintOf(parts)).String(), Warnings: t.warnings(q, parts)}, nil
}

// snapshot starts again if a binding in scope changes meanwhile. The feed of a replaced binding has
// stopped, and its kind would otherwise be missing from the answer without a word.
func (c *Cache) snapshot(ctx context.Context, q *Query, resourceVersion string) (*table, []*part, error) {
	const attempts = 3
	for range attempts {
		t, parts, err := c.trySnapshot(ctx, q, resourceVersion)
		if err != nil || spans(parts, c.table.Load().scope(q.scope)) {
			return t, parts, err
		}
	}
	return nil, nil, apierrors.NewTimeoutError("the bindings keep changing", 1)
}

func (c *Cache) trySnapshot(ctx context.Context, q *Query, resourceVersion string) (*table, []*part, error) {
	t, parts, err := c.parts(ctx, q)
	if err != nil {
		return nil, nil, err
	}
	// One name is what `kubectl wait` asks for, with resourceVersion 0, straight after a change.
	mostRecent := resourceVersion == "" || q.name != ""
	var notOlderThan map[*feed]uint64
	if !mostRecent && resourceVersion != "0" {
		var placed bool
		notOlderThan, placed = t.place(q, parts, resourceVersion)
		mostRecent = !placed
	}
	err = forEach(ctx, parts, func(ctx context.Context, p *part) error {
		tooOld := func() bool { return p.state == ready && (mostRecent || p.position < notOlderThan[p.feed]) }
		if !tooOld() {
			p.look(q.namespace, true)
		}
		// Asked again, because an unreadable kind may have recovered by that look.
		if tooOld() {
			return c.readMostRecent(ctx, q, p)
		}
		return nil
	})
	if err != nil {
		return nil, nil, err
	}
	return t, parts, q.refuseUnreadable(parts)
}

func (c *Cache) parts(ctx context.Context, q *Query) (*table, []*part, error) {
	t, err := c.current(ctx)
	if err != nil {
		return nil, nil, err
	}
	parts, err := t.loadedParts(ctx, q)
	if err != nil {
		return nil, nil, err
	}
	return t, parts, q.refuseUnreadable(parts)
}

// refuseUnreadable fails a request that is about an unreadable kind alone. Wider ones carry on.
func (q *Query) refuseUnreadable(parts []*part) error {
	for _, p := range parts {
		if p.state == unreadable && q.resource != "" {
			return p.trouble
		}
	}
	return nil
}

func (c *Cache) readMostRecent(ctx context.Context, q *Query, p *part) error {
	var version uint64
	var listed digest
	var err error
	if q.name != "" {
		p.records, version, err = c.upstream.ListNamed(ctx, p.Binding, q.namespace, q.name)
	} else {
		version, err = c.upstream.ListVersions(ctx, p.Binding, q.namespace, q.labels, listed.add)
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

func (q *Query) selectFrom(parts []*part) []Item {
	var items []Item
	for _, p := range parts {
		items = slices.Grow(items, len(p.records))
		for _, record := range p.records {
			if p.state == unreadable {
				record = record.Unreadable()
			}
			if q.matches(p.Resource, record) {
				items = append(items, Item{p.member, record})
			}
		}
		// A watch keeps its parts, and must not keep these.
		p.records = nil
	}
	return items
}

func (t *table) warnings(q *Query, parts []*part) []string {
	var warnings []string
	if t.incomplete != "" {
		warnings = append(warnings, v1alpha1.PartialListWarning+": "+t.incomplete)
	}
	if q.resource != "" && len(parts) == 0 {
		warnings = append(warnings, "the selector names no resource that is bound here; resources are spelled like toys.example.com or pods.core")
	}
	// These come last, so that they are the ones left out if there are too many.
	var notReady []string
	for _, p := range parts {
		switch {
		case p.state == unreadable:
			warnings = append(warnings, fmt.Sprintf("%s, with only the last known entries of one kind: %v", v1alpha1.PartialListWarning, p.trouble))
		case p.NotReady != "":
			notReady = append(notReady, p.NotReadyMessage())
		}
	}
	return append(warnings, notReady...)
}
