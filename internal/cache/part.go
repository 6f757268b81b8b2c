package cache

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/syncstate/syncstate/internal/projection"
)

// maxParallelReads is how many upstream requests one client request makes at a time.
const maxParallelReads = 16

// part is one feed's share in a request: its state and records at one position.
type part struct {
	*member
	state    feedState
	trouble  error
	position uint64
	records  []*projection.Record
}

func (p *part) hasPosition() bool { return p.state == ready || p.state == loading }

// look reads the feed's state and position and, if asked, the records of a namespace.
func (p *part) look(namespace string, withRecords bool) {
	f := p.feed
	f.mutex.RLock()
	defer f.mutex.RUnlock()
	p.state, p.trouble, p.position = f.state, f.trouble, f.position.Load()
	p.records = nil
	if withRecords && p.state != absent {
		p.records = f.records.in(namespace).list()
	}
}

func spans(parts []*part, members []*member) bool {
	return slices.EqualFunc(parts, members, func(p *part, m *member) bool { return p.feed == m.feed })
}

func partsOf(members []*member) []*part {
	parts := make([]*part, len(members))
	for i, m := range members {
		parts[i] = &part{member: m}
		parts[i].look("", false)
	}
	return parts
}

// loadedParts returns a query's parts once none of them is half filled.
func (t *table) loadedParts(ctx context.Context, q *Query) ([]*part, error) {
	ctx, cancel := context.WithTimeout(ctx, loadTimeout)
	defer cancel()
	parts := partsOf(t.scope(q.scope))
	for _, p := range parts {
		for p.state == loading {
			changed := p.feed.nextChange()
			if p.look("", false); p.state != loading {
				break
			}
			select {
			case <-changed:
			case <-ctx.Done():
				return nil, apierrors.NewTimeoutError(p.Resource+" is still being loaded", 1)
			}
		}
	}
	return parts, nil
}

func forEach(ctx context.Context, parts []*part, do func(context.Context, *part) error) error {
	if len(parts) == 1 {
		return do(ctx, parts[0])
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(maxParallelReads)
	for _, p := range parts {
		group.Go(func() error { return do(ctx, p) })
	}
	return group.Wait()
}
