package cache

import (
	"context"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/syncstate/syncstate/internal/metrics"
	"github.com/syncstate/syncstate/internal/projection"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const (
	// A watcher is dropped when this many events wait for it, or when it takes none for stallTimeout.
	maxQueuedEvents = 10_000
	stallTimeout    = 10 * time.Second

	// resultBuffer lets the handler put an event and its bookmark into one flush.
	resultBuffer   = 16
	bookmarkPeriod = 30 * time.Second
	// lastBookmarkLead is how long before its timeout a watch gets a bookmark to resume from.
	lastBookmarkLead = time.Second
)

type event struct {
	watch.Event
	part    *part
	version uint64
}

// watcher is one client watch. Feeds fill its queue, and its own goroutine empties it.
type watcher struct {
	ctx     context.Context
	query   *Query
	options WatchOptions
	initial []Item

	// The parts' positions are how far the client has been served.
	parts         []*part
	fingerprint   fingerprint
	subscriptions []*subscription

	result   chan watch.Event
	wake     chan struct{}
	stopped  chan struct{}
	stopOnce sync.Once

	mutex sync.Mutex
	queue []event
	// expired is why the watch must end with 410, after the events that are queued.
	expired string
	// stalled and overflowed are the two ways of reading too slowly.
	stalled, overflowed bool
}

func newWatcher(ctx context.Context, q *Query, options WatchOptions) *watcher {
	return &watcher{
		ctx: ctx, query: q, options: options,
		result: make(chan watch.Event, resultBuffer), wake: make(chan struct{}, 1), stopped: make(chan struct{}),
	}
}

func (w *watcher) ResultChan() <-chan watch.Event { return w.result }

func (w *watcher) Stop() { w.stopOnce.Do(func() { close(w.stopped) }) }

func (w *watcher) enqueue(e event) {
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

func (w *watcher) run() {
	for _, item := range w.initial {
		if !w.send(watch.Event{Type: watch.Added, Object: item.member.Object(item.Record)}) {
			return
		}
	}
	w.initial = nil
	if w.options.InitialEvents && !w.sendBookmark(map[string]string{metav1.InitialEventsAnnotationKey: "true"}) {
		return
	}

	timer := time.NewTimer(w.untilNextBookmark())
	defer timer.Stop()
	reached := make([]uint64, len(w.parts))
	for {
		bookmarkDue := false
		select {
		case <-w.wake:
		case <-timer.C:
			bookmarkDue = true
			timer.Reset(w.untilNextBookmark())
		case <-w.stopped:
			return
		case <-w.ctx.Done():
			return
		}
		if !w.flush(reached, bookmarkDue) {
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

// flush sends what is queued and then a bookmark. It reports whether the watch goes on.
func (w *watcher) flush(reached []uint64, bookmarkDue bool) bool {
	// Positions are read before the queue is taken, so every event up to them is in the batch.
	for i, p := range w.parts {
		reached[i] = p.feed.position.Load()
	}
	w.mutex.Lock()
	batch, expired := w.queue, w.expired
	w.queue = nil
	w.mutex.Unlock()

	for _, e := range batch {
		if !w.send(e.Event) {
			return false
		}
		e.part.position = e.version
	}
	if expired != "" {
		w.send(watch.Event{Type: watch.Error, Object: &apierrors.NewResourceExpired(expired + "; list again").ErrStatus})
		return false
	}
	for i, p := range w.parts {
		p.position = max(p.position, reached[i])
	}
	return len(batch) == 0 && !bookmarkDue || w.sendBookmark(nil)
}

func (w *watcher) sendBookmark(annotations map[string]string) bool {
	if !w.options.Bookmarks {
		return true
	}
	view := &v1alpha1.SyncState{ObjectMeta: metav1.ObjectMeta{ResourceVersion: cursorOf(w.parts, w.fingerprint).String(), Annotations: annotations}}
	return w.send(watch.Event{Type: watch.Bookmark, Object: projection.AsObject(view, w.query.namespaced)})
}

func (w *watcher) send(e watch.Event) bool {
	select {
	case w.result <- e:
		return true
	default:
	}
	select {
	case w.result <- e:
		return true
	case <-time.After(stallTimeout):
		w.mutex.Lock()
		defer w.mutex.Unlock()
		w.queue, w.stalled = nil, true
	case <-w.stopped:
	case <-w.ctx.Done():
	}
	return false
}

// finish ends the stream. A handler that is blocked in a write to a client that has stopped reading
// notices neither that nor its own timeout, so its connection is cut.
func (w *watcher) finish() {
	close(w.result)
	w.mutex.Lock()
	stalled, overflowed := w.stalled, w.overflowed
	w.mutex.Unlock()
	if stalled || overflowed {
		metrics.WatchersDropped.Inc()
	}
	if !stalled {
		select {
		case <-w.stopped:
			return
		case <-time.After(stallTimeout):
		}
	}
	if abort, ok := w.ctx.Value(abortKey{}).(func()); ok {
		abort()
	}
}

type abortKey struct{}

// WithAbort gives watches under this context a way to cut their client's connection.
func WithAbort(ctx context.Context, abort func()) context.Context {
	return context.WithValue(ctx, abortKey{}, abort)
}
