package graph

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const (
	// maxGets is how many objects of a kind are asked for by name before the kind is listed, so that requests do not grow
	// with objects.
	maxGets            = 3
	concurrentRequests = 8
)

// ref names an object or, without a name, the objects of a kind.
type ref struct {
	// kind is in its preferred version.
	kind            *kinds.Kind
	namespace, name string
}

func newRef(kind *kinds.Kind, namespace, name string) ref {
	if !kind.Namespaced {
		namespace = ""
	}
	return ref{kind: kind, namespace: namespace, name: name}
}

func (r ref) isSecret() bool { return r.kind.Resource() == "secrets.core" }

// String is spelled as in a tree.
func (r ref) String() string { return text.Inert(strings.ToLower(r.kind.Kind) + "/" + r.name) }

func (r ref) id() string { return idOf(r.kind.Resource(), r.namespace, r.name) }

func idOf(resource, namespace, name string) string {
	return text.Inert(strings.TrimPrefix(namespace+"/"+v1alpha1.JoinName(resource, name), "/"))
}

func sortedRefs[T any](all map[ref]T) []ref {
	return slices.SortedFunc(maps.Keys(all), func(a, b ref) int {
		return cmp.Or(cmp.Compare(a.namespace, b.namespace), cmp.Compare(a.name, b.name))
	})
}

// cache reads each object once.
type cache[T any] struct {
	clusterWide bool
	get         func(context.Context, ref) (T, error)
	list        func(context.Context, ref) (map[ref]T, error)

	mutex   sync.Mutex
	objects map[ref]func() (T, error)
	lists   map[ref]func() (map[ref]T, error)
	// asked counts the names that each scope has been asked for.
	asked map[ref]int
}

func newCache[T any](clusterWide bool, get func(context.Context, ref) (T, error), list func(context.Context, ref) (map[ref]T, error)) *cache[T] {
	return &cache[T]{
		clusterWide: clusterWide, get: get, list: list,
		objects: map[ref]func() (T, error){}, lists: map[ref]func() (map[ref]T, error){}, asked: map[ref]int{},
	}
}

// scopeOf returns the list that would have an object.
func (c *cache[T]) scopeOf(r ref) ref {
	if c.clusterWide {
		return ref{kind: r.kind}
	}
	return ref{kind: r.kind, namespace: r.namespace}
}

func (c *cache[T]) put(r ref, value T) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.objects[r] = func() (T, error) { return value, nil } //nolint:unparam // Other entries hold a read that has failed.
}

// lookUp gives read.ErrNotFound for an object that does not exist.
func (c *cache[T]) lookUp(ctx context.Context, r ref) (T, error) {
	c.mutex.Lock()
	if scope := c.scopeOf(r); c.objects[r] == nil {
		c.asked[scope]++
		// A list of Secrets would bring the annotations of all others, in which kubectl keeps what it has applied.
		byList := !r.isSecret() && (c.asked[scope] > maxGets || c.lists[scope] != nil)
		c.objects[r] = sync.OnceValues(func() (T, error) { return c.read(ctx, r, byList) })
	}
	object := c.objects[r]
	c.mutex.Unlock()
	return object()
}

func (c *cache[T]) read(ctx context.Context, r ref, byList bool) (T, error) {
	if byList {
		// A caller who may not list may still get.
		if all, err := c.all(ctx, r); err == nil {
			value, found := all[r]
			if !found {
				return value, read.ErrNotFound
			}
			return value, nil
		}
	}
	return c.get(ctx, r)
}

// all returns the objects of a kind in a namespace, and perhaps those of the others.
func (c *cache[T]) all(ctx context.Context, r ref) (map[ref]T, error) {
	c.mutex.Lock()
	scope := c.scopeOf(r)
	if c.lists[scope] == nil {
		c.lists[scope] = sync.OnceValues(func() (map[ref]T, error) { return c.list(ctx, scope) })
	}
	list := c.lists[scope]
	c.mutex.Unlock()
	return list()
}

// inParallel is for filling the caches, which keep any errors for the walk that follows.
func inParallel[T any](all []T, do func(T)) {
	var group errgroup.Group
	group.SetLimit(concurrentRequests)
	for _, one := range all {
		group.Go(func() error {
			do(one)
			return nil
		})
	}
	// No goroutine returns an error.
	_ = group.Wait()
}
