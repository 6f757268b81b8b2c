package cache

import (
	"context"
	"math"
	"slices"
	"strings"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/syncstate/syncstate/internal/server/upstream"
	"github.com/syncstate/syncstate/internal/shared/binding"
)

// watchKey is equal for bindings that cover the same targets.
type watchKey struct {
	resource                  schema.GroupVersionResource
	namespace, except, labels string
}

func watchKeyOf(b *binding.Binding) watchKey {
	return watchKey{resource: b.GVR, namespace: b.Namespace, except: strings.Join(b.Except, ","), labels: b.Labels.String()}
}

func (k watchKey) sameObjects(other watchKey) bool {
	return k.namespace == other.namespace && k.except == other.except && k.labels == other.labels
}

// sharedWatch fills the caches of a kind's reporters from one upstream watch.
//
// It does the work of client-go's reflector, which has one store at one position. Here a new reporter is listed
// while the others go on, and then joins them at a position of its own, so their watchers notice nothing.
type sharedWatch struct {
	env    *environment
	ctx    context.Context
	stop   context.CancelFunc
	prover *prover

	mutex  sync.Mutex
	caches sets.Set[*bindingCache]
	// listed are the caches that have a position to watch from. The others are being loaded.
	listed []*bindingCache
	// endAttempt ends the current watchAttempt. Called under the mutex, it also silences it.
	endAttempt context.CancelFunc
}

func startSharedWatch(ctx context.Context, env *environment) *sharedWatch {
	w := &sharedWatch{env: env, caches: sets.New[*bindingCache](), endAttempt: func() {}}
	w.ctx, w.stop = context.WithCancel(ctx)
	w.prover = newProver(w)
	go w.run()
	return w
}

func newBackoff() *wait.Backoff {
	return &wait.Backoff{Duration: 100 * time.Millisecond, Factor: 2, Jitter: 0.5, Steps: math.MaxInt, Cap: 3 * time.Second}
}

func sleep(ctx context.Context, duration time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(duration):
	}
}

func groupOf(caches []*bindingCache) upstream.Group {
	group := make(upstream.Group, len(caches))
	for i, cache := range caches {
		group[i] = cache.binding
	}
	return group
}

func (w *sharedWatch) run() {
	backoff, wasCut := newBackoff(), false
	for w.ctx.Err() == nil {
		attempt := w.newAttempt()
		if len(attempt.caches) == 0 {
			<-attempt.ctx.Done()
			continue
		}
		started := time.Now()
		result := attempt.run(wasCut)
		lasted := time.Since(started)
		if !attempt.finish(result) {
			continue
		}
		wasCut = lasted < attempt.timeout
		if lasted > failureGrace {
			backoff = newBackoff()
		}
		sleep(w.ctx, backoff.Step())
	}
}

func (w *sharedWatch) add(caches []*bindingCache) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.caches.Insert(caches...)
	go w.load(caches)
}

// remove stops the watch along with its last cache.
func (w *sharedWatch) remove(cache *bindingCache) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.caches.Delete(cache)
	w.listed = slices.DeleteFunc(w.listed, func(listed *bindingCache) bool { return listed == cache })
	if len(w.caches) == 0 {
		w.stop()
	}
	w.endAttempt()
}

// join adds caches that have just been listed to the watch.
func (w *sharedWatch) join(caches []*bindingCache) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for _, cache := range caches {
		if w.caches.Has(cache) {
			w.listed = append(w.listed, cache)
		}
	}
	w.endAttempt()
}

func (w *sharedWatch) reconnect() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.endAttempt()
}

// discard loads every cache again, and serves nothing from them meanwhile: their records are proven wrong.
func (w *sharedWatch) discard() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.discardLocked()
}

func (w *sharedWatch) discardLocked() {
	for cache := range w.caches {
		cache.transition(diverged, nil)
	}
	w.relistLocked()
}

func (w *sharedWatch) relistLocked() {
	w.endAttempt()
	if len(w.listed) > 0 {
		go w.load(w.listed)
		w.listed = nil
	}
}
