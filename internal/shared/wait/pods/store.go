package pods

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/internal/shared/wait/follow"
)

var errUnread = errors.New("the first list has not been answered")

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

// sighting says when and how an object was read.
type sighting struct {
	skew follow.Skew
	at   time.Time
	// live is false for a store's first list, whose objects may have been as they are for any length of time.
	live bool
}

// since returns when a state that was not there before began. After the first list that is the time of reading, which
// depends on no other machine's clock.
func (s sighting) since(timestamp time.Time) time.Time {
	if s.live {
		return s.at
	}
	return s.skew.Local(timestamp, s.at)
}

// anyStore is a store of any record.
type anyStore interface {
	// await starts the store if need be, and waits for its first answer as an inspection's patience says.
	await(patience <-chan struct{}) (stale bool, err error)
	restart()
}

// store holds one kind in one namespace.
type store[R record] struct {
	inspector *Inspector
	// where is spelled "namespace shop" or "the cluster".
	where   string
	source  source
	convert func(object runtime.Object, previous R, seen sighting) R

	once sync.Once
	// answered is closed when the first list has succeeded or failed.
	answered     chan struct{}
	markAnswered func()

	// isDenied, if set, asks the authorizer after a 403, and denied says that it has confirmed the last list's.
	isDenied func(context.Context) bool
	denied   atomic.Bool

	mutex    sync.RWMutex
	byName   map[string]R
	byParent map[types.UID]map[string]R
	err      error
	// stale is set from a restart until its first answer.
	stale bool
	stop  context.CancelFunc
}

func newStore[R record](i *Inspector, namespace string, from source, convert func(runtime.Object, R, sighting) R) *store[R] {
	s := &store[R]{inspector: i, where: "namespace " + namespace, source: from, convert: convert, answered: make(chan struct{}), err: errUnread}
	if namespace == metav1.NamespaceAll {
		s.where = "the cluster"
	}
	s.markAnswered, s.stop = sync.OnceFunc(func() { close(s.answered) }), func() {}
	return s
}

func (s *store[R]) start() { s.once.Do(func() { s.inspector.startStore(s) }) }

func (s *store[R]) await(patience <-chan struct{}) (stale bool, err error) {
	s.start()
	if patience != nil {
		select {
		case <-s.answered:
		case <-patience:
		}
	}
	s.mutex.RLock()
	defer s.mutex.RUnlock()
	return s.stale, s.err
}

// restart lists again. The records stay, since they hold what only a series of readings can tell.
func (s *store[R]) restart() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if isUnavailable(s.err) {
		return
	}
	s.stop()
	ctx, stop := context.WithCancel(s.inspector.lifetime)
	s.stop, s.stale = stop, true
	go func() {
		for update := range follow.Updates(ctx, s.inspector.follower, s.read) {
			if !s.apply(ctx, update) {
				return
			}
		}
	}()
}

func (s *store[R]) read(ctx context.Context) (*follow.Snapshot[runtime.Object], error) {
	snapshot, err := s.source.read(ctx)
	if s.denied.Store(apierrors.IsForbidden(err) && s.isDenied != nil && s.isDenied(ctx)); err != nil {
		s.inspector.changed()
	}
	return snapshot, err
}

// isForbidden takes the authorizer's word for the second try, which saves the pause before that.
func (s *store[R]) isForbidden() bool {
	s.mutex.RLock()
	defer s.mutex.RUnlock()
	return s.byName == nil && s.denied.Load()
}

// apply reports whether following is still of use.
func (s *store[R]) apply(ctx context.Context, update follow.Update[runtime.Object]) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if ctx.Err() != nil {
		return false
	}
	seen := sighting{skew: s.inspector.clock.Skew(), at: s.inspector.now(), live: s.byName != nil}
	switch earlier := s.byName; {
	case update.Err != nil:
		s.err = s.describe(update.Err)
	case update.Snapshot != nil:
		s.byName, s.byParent, s.err = map[string]R{}, map[types.UID]map[string]R{}, nil
		for _, object := range update.Snapshot.Items {
			s.put(object, earlier, seen)
		}
	case update.Deleted:
		s.remove(update.Object.(metav1.Object).GetName())
	default:
		s.put(update.Object, earlier, seen)
	}
	if len(s.byName) > maxStoredObjects {
		s.err = &unavailableError{fmt.Sprintf("%s has more than %d %s", s.where, maxStoredObjects, s.source.resource)}
	}
	s.stale = false
	s.markAnswered()
	s.inspector.changed()
	return !isUnavailable(s.err)
}

func (s *store[R]) describe(err error) error {
	// A check that has begun is never skipped.
	if apierrors.IsForbidden(err) && s.byName == nil {
		return &unavailableError{fmt.Sprintf("you may not list %s in %s", s.source.resource, s.where)}
	}
	return fmt.Errorf("cannot read %s in %s: %w", s.source.resource, s.where, err)
}

func (s *store[R]) put(object runtime.Object, earlier map[string]R, seen sighting) {
	metadata := object.(metav1.Object)
	r := s.convert(object, find(earlier, metadata.GetName(), metadata.GetUID()), seen)
	id := r.identity()
	s.remove(id.name)
	s.byName[id.name] = r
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

// get returns the zero record if there is no such object. An empty uid matches any.
func (s *store[R]) get(name string, uid types.UID) R {
	s.mutex.RLock()
	defer s.mutex.RUnlock()
	return find(s.byName, name, uid)
}

func find[R record](records map[string]R, name string, uid types.UID) (found R) {
	if r, ok := records[name]; ok && (uid == "" || r.identity().uid == uid) {
		return r
	}
	return found
}

// childrenOf returns the records with a parent, sorted by name.
func (s *store[R]) childrenOf(parent types.UID) []R {
	s.mutex.RLock()
	defer s.mutex.RUnlock()
	if parent == "" {
		return nil
	}
	return slices.SortedFunc(maps.Values(s.byParent[parent]), func(a, b R) int { return cmp.Compare(a.identity().name, b.identity().name) })
}

func (s *store[R]) count(matches func(R) bool) (count int) {
	s.mutex.RLock()
	defer s.mutex.RUnlock()
	for _, r := range s.byName {
		if matches(r) {
			count++
		}
	}
	return count
}
