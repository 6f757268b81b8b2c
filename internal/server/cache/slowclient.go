package cache

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/watch"

	"github.com/syncstate/syncstate/internal/server/metrics"
)

// stallTimeout is how long a client may take no event before it is dropped.
const stallTimeout = 10 * time.Second

type abortKey struct{}

// WithAbort gives watches under this context a way to cut their client's connection.
func WithAbort(ctx context.Context, abort func()) context.Context {
	return context.WithValue(ctx, abortKey{}, abort)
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
