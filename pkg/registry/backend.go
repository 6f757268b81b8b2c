package registry

import (
	"context"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/utils/lru"

	"github.com/syncstate/syncstate/internal/admission"
	"github.com/syncstate/syncstate/internal/binding"
	"github.com/syncstate/syncstate/internal/cache"
	"github.com/syncstate/syncstate/internal/projection"
	"github.com/syncstate/syncstate/internal/upstream"
)

const lastSeenSize = 256

// backend is what all routes to a target share.
type backend struct {
	bindings *binding.Table
	cache    *cache.Cache
	upstream *upstream.Client
	// admission is nil without --admission.
	admission *admission.Validator

	mutex sync.Mutex
	turns map[targetKey]*turn
	// lastSeen holds what recent writes found or left, which the cache may not have caught up with.
	lastSeen *lru.Cache
}

type targetKey struct {
	bindingID, namespace, name string
}

func (t *target) key() targetKey { return targetKey{t.binding.ID, t.namespace, t.name} }

type turn struct {
	taken   chan struct{}
	waiters int
}

// takeTurn queues the writers of one target, who would otherwise spend their time on conflicts with
// each other. Correctness does not rest on it: other replicas and the target's owner take no turns.
func (b *backend) takeTurn(ctx context.Context, key targetKey) (release func(), err error) {
	b.mutex.Lock()
	t := b.turns[key]
	if t == nil {
		t = &turn{taken: make(chan struct{}, 1)}
		b.turns[key] = t
	}
	t.waiters++
	b.mutex.Unlock()
	leave := func() {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		if t.waiters--; t.waiters == 0 {
			delete(b.turns, key)
		}
	}

	select {
	case t.taken <- struct{}{}:
		return func() { <-t.taken; leave() }, nil
	case <-ctx.Done():
		leave()
		return nil, apierrors.NewTimeoutError("nothing was written: too many writes to this target are waiting", 1)
	}
}

// guess returns the newest state of a target that is known without asking, or nil.
func (b *backend) guess(t *target) *projection.Record {
	cached, usable := b.cache.Lookup(t.binding, t.namespace, t.name, 0)
	if !usable || cached == nil {
		return nil
	}
	value, _ := b.lastSeen.Get(t.key())
	if seen, ok := value.(*projection.Record); ok {
		if order, err := resourceversion.CompareResourceVersion(seen.ResourceVersion, cached.ResourceVersion); err == nil && order > 0 {
			return seen
		}
	}
	return cached
}
