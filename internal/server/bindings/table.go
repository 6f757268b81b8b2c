package bindings

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/views"
)

// firstSetTimeout is how long a request waits for the first set of bindings.
const firstSetTimeout = 12 * time.Second

// Table holds the active bindings, for requests to look up. It is safe for concurrent use.
type Table struct {
	index      atomic.Pointer[Index]
	loaded     chan struct{}
	markLoaded func()
}

// Index is one Set, by resource. It is never changed.
type Index struct {
	// ByResource has each resource's bindings, which cover different namespaces.
	ByResource map[string][]*binding.Binding
	// Incomplete is the Set's. While it is not empty, a resource that is missing here may still be bound.
	Incomplete string
}

// NewTable returns a Table that makes requests wait until the first Replace.
func NewTable() *Table {
	loaded := make(chan struct{})
	return &Table{loaded: loaded, markLoaded: sync.OnceFunc(func() { close(loaded) })}
}

// Replace makes a set the active one.
func (t *Table) Replace(set *binding.Set) {
	index := &Index{ByResource: make(map[string][]*binding.Binding, len(set.Bindings)), Incomplete: set.Incomplete}
	for _, b := range set.Bindings {
		index.ByResource[b.Resource] = append(index.ByResource[b.Resource], b)
	}
	t.index.Store(index)
	t.markLoaded()
}

// Loaded reports whether there has been a set.
func (t *Table) Loaded() bool { return t.index.Load() != nil }

// Describe sums up the bindings that cover a namespace or, if that is empty, any.
func (t *Table) Describe(namespace string) *views.BoundList {
	list := &views.BoundList{Kind: views.BoundListKind, Incomplete: true, Resources: map[string]views.BoundResource{}}
	index := t.index.Load()
	if index == nil {
		return list
	}
	list.Incomplete = index.Incomplete != ""
	for resource, all := range index.ByResource {
		covering := slices.DeleteFunc(slices.Clone(all), func(b *binding.Binding) bool { return !b.Covers(namespace) })
		if len(covering) == 0 {
			continue
		}
		some := func(test func(*binding.Binding) bool) bool { return slices.ContainsFunc(covering, test) }
		someNamespaces := namespace == "" && !some(func(b *binding.Binding) bool { return b.Namespace == "" })
		list.Resources[resource] = views.BoundResource{
			Namespaced:  covering[0].Namespaced,
			Auto:        !some(func(b *binding.Binding) bool { return !b.Auto }),
			SomeObjects: someNamespaces || some(func(b *binding.Binding) bool { return len(b.Labels) > 0 }),
			Unservable:  some(func(b *binding.Binding) bool { return b.Unservable != "" || b.ReadDenied }),
			Writable:    some(func(b *binding.Binding) bool { return !b.ReadOnly }),
		}
	}
	return list
}

// Active returns the active bindings. Its error is an API status.
func (t *Table) Active(ctx context.Context) (*Index, error) {
	if index := t.index.Load(); index != nil {
		return index, nil
	}
	ctx, cancel := context.WithTimeout(ctx, firstSetTimeout)
	defer cancel()
	select {
	case <-t.loaded:
		return t.index.Load(), nil
	case <-ctx.Done():
		return nil, apierrors.NewTimeoutError("the syncstate server has not loaded its bindings yet", 1)
	}
}
