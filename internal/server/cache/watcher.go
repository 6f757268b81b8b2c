package cache

import (
	"context"
	"iter"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const (
	// maxQueuedEvents is how many events may wait for a watcher before it is dropped.
	maxQueuedEvents = 10_000
	// resultBuffer lets the handler put an event and its bookmark into one flush.
	resultBuffer   = 16
	bookmarkPeriod = 30 * time.Second
	// lastBookmarkLead is how long before its timeout a watch gets a bookmark to resume from.
	lastBookmarkLead = time.Second
)

type queuedEvent struct {
	event        watch.Event
	subscription *subscription
	version      uint64
}

// watcher is one client watch. Caches fill its queue, and its own goroutine empties it.
type watcher struct {
	ctx     context.Context
	cache   *Cache
	query   *Query
	options WatchOptions

	// These are the client's progress. Only the watcher's goroutine uses them.
	set           *memberSet
	subscriptions []*subscription
	fingerprint   fingerprint

	result   chan watch.Event
	wake     chan struct{}
	stopped  chan struct{}
	stopOnce sync.Once

	mutex sync.Mutex
	queue []queuedEvent
	// expired is why the watch must end with 410, after the events that are queued.
	expired string
	// stalled and overflowed are the two ways of reading too slowly.
	stalled, overflowed bool
}

func newWatcher(ctx context.Context, c *Cache, q *Query, options WatchOptions) *watcher {
	return &watcher{
		ctx: ctx, cache: c, query: q, options: options,
		result: make(chan watch.Event, resultBuffer), wake: make(chan struct{}, 1), stopped: make(chan struct{}),
	}
}

func (w *watcher) ResultChan() <-chan watch.Event { return w.result }

func (w *watcher) Stop() { w.stopOnce.Do(func() { close(w.stopped) }) }

func (w *watcher) setSubscriptions(set *memberSet, subscriptions []*subscription) {
	w.set, w.subscriptions = set, subscriptions
	w.fingerprint = set.fingerprintOf(w.query, w.progress())
}

func (w *watcher) progress() []point {
	points := make([]point, len(w.subscriptions))
	for i, s := range w.subscriptions {
		points[i] = point{cache: s.start.cache, readable: s.start.readable, position: s.served}
	}
	return points
}

func (w *watcher) enqueue(e queuedEvent) {
	w.update(func() {
		if len(w.queue) < maxQueuedEvents {
			w.queue = append(w.queue, e)
		} else {
			// A 410, since a client that was merely cut off would resume into the same backlog.
			w.queue, w.expired, w.overflowed = nil, "too many events are waiting for this watch", true
		}
	})
}

func (w *watcher) expire(why string) { w.update(func() { w.expired = why }) }

// update changes a watcher that has not ended yet: nothing may follow a gap.
func (w *watcher) update(change func()) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.expired == "" && !w.stalled {
		change()
	}
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

// The methods that send report whether the watch goes on.

func (w *watcher) sendInitialEvents(items iter.Seq[item]) bool {
	return w.sendEach(watch.Added, items) && w.sendBookmark(map[string]string{metav1.InitialEventsAnnotationKey: "true"})
}

func (w *watcher) sendEach(eventType watch.EventType, items iter.Seq[item]) bool {
	for item := range items {
		if !w.send(watch.Event{Type: eventType, Object: objectOf(item, w.query.naming())}) {
			return false
		}
	}
	return true
}

func (w *watcher) run() {
	// The watch's own deadline must end it without an error, and so must not fail a rebinding first.
	rebindCtx, cancel := context.WithCancel(context.WithoutCancel(w.ctx))
	defer cancel()
	timer := time.NewTimer(w.untilNextBookmark())
	defer timer.Stop()
	// Only one of the two is not nil at a time. A watch that resumes may lack bindings from the start.
	replaced, prepared := w.checkBindings(rebindCtx)
	for goesOn := true; goesOn; {
		select {
		case <-w.wake:
			goesOn = w.sendBurst()
		case <-timer.C:
			timer.Reset(w.untilNextBookmark())
			_, goesOn = w.sendQueued()
			goesOn = goesOn && w.sendBookmark(nil)
		case <-replaced:
			replaced, prepared = w.checkBindings(rebindCtx)
		case r := <-prepared:
			goesOn = w.rebind(r)
			replaced, prepared = r.set.replaced, nil
		case <-w.stopped:
			return
		case <-w.ctx.Done():
			return
		}
	}
}

func (w *watcher) untilNextBookmark() time.Duration {
	if deadline, ok := w.ctx.Deadline(); ok {
		if lead := time.Until(deadline) - lastBookmarkLead; lead > 0 {
			return min(lead, bookmarkPeriod)
		}
	}
	return bookmarkPeriod
}

// sendBurst follows the queued events with a bookmark, since a watch of several kinds can resume from nothing else.
func (w *watcher) sendBurst() bool {
	count, goesOn := w.sendQueued()
	return goesOn && (count == 0 || w.sendBookmark(nil))
}

func (w *watcher) sendQueued() (count int, goesOn bool) {
	// Positions are read before the queue is taken, so every event up to them is in the batch.
	reached := make([]uint64, len(w.subscriptions))
	for i, s := range w.subscriptions {
		reached[i] = s.start.cache.position.Load()
	}
	w.mutex.Lock()
	batch, expired := w.queue, w.expired
	w.queue = nil
	w.mutex.Unlock()

	for _, e := range batch {
		if !w.send(e.event) {
			return 0, false
		}
		e.subscription.served = e.version
	}
	if expired != "" {
		w.send(watch.Event{Type: watch.Error, Object: &apierrors.NewResourceExpired(expired + "; list again").ErrStatus})
		return 0, false
	}
	for i, s := range w.subscriptions {
		s.served = max(s.served, reached[i])
	}
	return len(batch), true
}

func (w *watcher) sendBookmark(annotations map[string]string) bool {
	if !w.options.Bookmarks {
		return true
	}
	metadata := metav1.ObjectMeta{ResourceVersion: w.query.resourceVersionAt(w.progress(), w.fingerprint), Annotations: annotations}
	bookmark := projection.AsObject(&v1alpha1.SyncState{ObjectMeta: metadata}, w.query.scope.namespaced)
	return w.send(watch.Event{Type: watch.Bookmark, Object: bookmark})
}
