package cache

import (
	"context"
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/syncstate/syncstate/internal/projection"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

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
