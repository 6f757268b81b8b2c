// Package follow keeps a caller up to date with some objects: by watching where that is possible, and by polling where it is
// not. It is the one list-and-watch loop of the clients. Unlike an informer, it tells when a read has failed.
package follow

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"sync/atomic"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/watch"
)

const (
	// maxBackoff is the longest pause after a failed read, in intervals.
	maxBackoff = 4
	// partialRenewal is how long a partial snapshot is watched, in intervals. No event says that it is whole again.
	partialRenewal = 5
	// A read that gets no answer is given up. Later ones get twice the time, in case the list is merely long.
	firstReadTimeout, maxReadTimeout = 15 * time.Second, 4 * time.Minute
)

// Snapshot is the result of one read.
type Snapshot[T any] struct {
	Items []T
	// Watch continues the read. It is nil where there is only polling. Whenever a watch ends, the source is read again.
	Watch func(context.Context) (watch.Interface, error)
	// Partial says why objects may be missing, or is empty.
	Partial string
	// Refused says, by name, why objects could not be read. The name "*" stands for any.
	Refused map[string]error
	// Doubt names what the snapshot lacks because of a 403, a 404 or a missing kind. It may come with an error.
	Doubt string
}

// Update is one of three things: a failed read, a snapshot that replaces all earlier objects, or one changed object.
type Update[T any] struct {
	Err      error
	Snapshot *Snapshot[T]

	Object T
	// Deleted means that Object has left the set.
	Deleted bool
}

// Follower holds what the loops of one cluster share. The zero value believes every answer.
type Follower struct {
	// Interval is the time between reads where there is no watch. It defaults to a second.
	Interval time.Duration
	// Ready, if set, asks whether kube-apiserver is ready. One that is starting lists no CRDs and refuses everybody, so a 401, a
	// 403, a 404 or a Doubt is then passed on only if a ready one repeats it an interval later.
	Ready func(context.Context) error

	readTimeout atomic.Int64
}

// Updates follows what read returns, until ctx ends or the caller stops. It starts with a read, and retries every failure.
func Updates[T any](ctx context.Context, f *Follower, read func(context.Context) (*Snapshot[T], error)) iter.Seq[Update[T]] {
	return func(yield func(Update[T]) bool) {
		l := &loop[T]{Follower: f, read: read, yield: yield, interval: cmp.Or(f.Interval, time.Second)}
		for ctx.Err() == nil {
			pause, stopped := l.step(ctx)
			if stopped {
				return
			}
			select {
			case <-ctx.Done():
			case <-time.After(pause):
			}
		}
	}
}

type loop[T any] struct {
	*Follower
	read     func(context.Context) (*Snapshot[T], error)
	yield    func(Update[T]) bool
	interval time.Duration

	failures int
	// doubt is that of the last read.
	doubt string
	// polling is set once watching has been refused.
	polling bool
}

// step reads once and watches from there. It returns the pause before the next step.
func (l *loop[T]) step(ctx context.Context) (pause time.Duration, stopped bool) {
	snapshot, believed, err := l.readOnce(ctx)
	switch {
	case ctx.Err() != nil:
		return 0, true
	case !believed:
		return l.interval, false
	case err != nil:
		l.failures++
		return l.interval * time.Duration(min(1+l.failures/2, maxBackoff)), !l.yield(Update[T]{Err: err})
	}
	started := time.Now()
	l.failures = 0
	stopped = !l.yield(Update[T]{Snapshot: snapshot}) || l.watch(ctx, snapshot)
	// After a watch that has lasted there is no pause, in which a Job could end and be removed unseen.
	return l.interval - time.Since(started), stopped
}

func (l *loop[T]) readOnce(ctx context.Context) (snapshot *Snapshot[T], believed bool, err error) {
	timeout := max(time.Duration(l.readTimeout.Load()), firstReadTimeout)
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	if l.doubt != "" {
		if err := l.Ready(ctx); err != nil {
			return nil, true, err
		}
	}
	snapshot, err = l.read(ctx)
	earlier := l.doubt
	l.doubt = ""
	switch {
	case err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded):
		l.readTimeout.Store(int64(min(2*timeout, maxReadTimeout)))
		return nil, true, fmt.Errorf("a read had no answer for %v: %w", timeout, ctx.Err())
	case l.Ready == nil:
	case apierrors.IsUnauthorized(err), apierrors.IsForbidden(err), apierrors.IsNotFound(err):
		l.doubt = fmt.Sprint(apierrors.ReasonForError(err), ": ", err)
	case snapshot != nil:
		l.doubt = snapshot.Doubt
	}
	return snapshot, l.doubt == "" || l.doubt == earlier, err
}

// watch delivers events until the watch ends, and reports whether the caller has stopped.
func (l *loop[T]) watch(ctx context.Context, from *Snapshot[T]) (stopped bool) {
	if l.polling || from.Watch == nil {
		return false
	}
	if from.Partial != "" {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, partialRenewal*l.interval)
		defer cancel()
	}
	watcher, err := from.Watch(ctx)
	if err != nil {
		// Any other failure shows in the next read, if it lasts.
		l.polling = apierrors.IsForbidden(err) || apierrors.IsMethodNotSupported(err)
		return false
	}
	defer func() {
		watcher.Stop()
		// A filtered watch keeps its goroutine until its last event has been taken.
		for range watcher.ResultChan() { //nolint:revive // The events are of no use any more.
		}
	}()
	for {
		select {
		case <-ctx.Done():
			return false
		case event := <-watcher.ResultChan():
			object, isObject := event.Object.(T)
			switch {
			case !isObject, event.Type == watch.Error:
				return false
			case event.Type == watch.Bookmark:
			case !l.yield(Update[T]{Object: object, Deleted: event.Type == watch.Deleted}):
				return true
			}
		}
	}
}
