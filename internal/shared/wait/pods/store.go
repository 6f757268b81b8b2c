package pods

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
)

const (
	// maxStoredObjects bounds the objects of one kind in one namespace.
	maxStoredObjects = 50000
	pageSize         = 2000
	listTimeout      = time.Minute
	// relistInterval is the pause after a failure, and between the lists of a caller who may not watch.
	relistInterval = time.Second
)

// unavailableError says why a kind cannot be read, where trying again would not help.
type unavailableError struct{ message string }

func (e *unavailableError) Error() string { return e.message }

func isUnavailable(err error) bool {
	_, ok := errors.AsType[*unavailableError](err)
	return ok
}

// record is the little that a store keeps of an object. It is never changed once it is stored.
type record interface {
	comparable
	identity() identity
}

type identity struct {
	name string
	uid  types.UID
	// parent is the object's owner, or the object that an event is about.
	parent types.UID
}

// store follows one kind in one namespace. Unlike an informer it tells when its content cannot be trusted: a gate must
// not pass on what it saw before its watch broke.
type store[R record] struct {
	inspector *Inspector
	namespace string
	source    source
	convert   func(object runtime.Object, previous R, seen sighting) R

	once sync.Once
	// attempted is closed when the first list has succeeded or failed.
	attempted chan struct{}

	mutex    sync.RWMutex
	byName   map[string]R
	byParent map[types.UID]map[string]R
	err      error
	// listedAt is set while no watch keeps the content current.
	listedAt time.Time
}

func newStore[R record](i *Inspector, namespace string, from source, convert func(runtime.Object, R, sighting) R) *store[R] {
	return &store[R]{inspector: i, namespace: namespace, source: from, convert: convert, attempted: make(chan struct{})}
}

func (s *store[R]) start() { s.once.Do(func() { go s.run(s.inspector.lifetime) }) }

// ready starts the store if need be, and returns nil if its content can be trusted.
func (s *store[R]) ready(ctx context.Context) error {
	s.start()
	select {
	case <-s.attempted:
	default:
		select {
		case <-s.attempted:
		case <-ctx.Done():
			return s.describe(ctx.Err())
		}
	}
	s.mutex.RLock()
	defer s.mutex.RUnlock()
	return s.err
}

// knownAt returns the time up to which the content is known to hold.
func (s *store[R]) knownAt() time.Time {
	s.mutex.RLock()
	defer s.mutex.RUnlock()
	if s.listedAt.IsZero() {
		return s.inspector.clock.now()
	}
	return s.listedAt
}

// get returns the zero record if there is no such object. An empty uid matches any.
func (s *store[R]) get(name string, uid types.UID) R {
	s.mutex.RLock()
	defer s.mutex.RUnlock()
	found, ok := s.byName[name]
	if ok && uid != "" && found.identity().uid != uid {
		var none R
		return none
	}
	return found
}

// childrenOf returns the records with a parent, sorted by name.
func (s *store[R]) childrenOf(parent types.UID) []R {
	s.mutex.RLock()
	defer s.mutex.RUnlock()
	return slices.SortedFunc(maps.Values(s.byParent[parent]), func(a, b R) int { return cmp.Compare(a.identity().name, b.identity().name) })
}

func (s *store[R]) put(r R) {
	id := r.identity()
	s.remove(id.name)
	s.byName[id.name] = r
	if id.parent == "" {
		return
	}
	if s.byParent[id.parent] == nil {
		s.byParent[id.parent] = map[string]R{}
	}
	s.byParent[id.parent][id.name] = r
}

func (s *store[R]) remove(name string) {
	old, ok := s.byName[name]
	if !ok {
		return
	}
	parent := old.identity().parent
	delete(s.byName, name)
	delete(s.byParent[parent], name)
	if len(s.byParent[parent]) == 0 {
		delete(s.byParent, parent)
	}
}

func (s *store[R]) describe(err error) error {
	switch {
	case isUnavailable(err):
		return err
	case apierrors.IsForbidden(err):
		return &unavailableError{fmt.Sprintf("you may not list %s in namespace %s", s.source.resource, s.namespace)}
	}
	return fmt.Errorf("cannot read %s in namespace %s: %w", s.source.resource, s.namespace, err)
}

func (s *store[R]) tooMany() error {
	return &unavailableError{fmt.Sprintf("namespace %s has more than %d %s", s.namespace, maxStoredObjects, s.source.resource)}
}
