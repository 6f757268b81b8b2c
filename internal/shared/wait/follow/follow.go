// Package follow keeps a caller up to date with some sync states: by watching where that is possible, and by
// polling where it is not. It is the one loop behind `get -w`, `wait` and pkg/client's Wait.
package follow

import (
	"context"
	"errors"
	"iter"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const (
	// DefaultInterval is the usual time between reads where there is no watch.
	DefaultInterval = time.Second
	// WaitRenewal is the RenewAfter of a wait. A replica that vanishes leaves its watches silent for minutes.
	WaitRenewal = 30 * time.Second
	// maxBackoff is the longest pause after a failed read, in intervals.
	maxBackoff = 4
	// partialRenewal is how long a partial snapshot is watched, in intervals. No event says that it is whole again.
	partialRenewal = 5
)

// ErrCannotWatch is what a Source's Watch returns if it can only be polled.
var ErrCannotWatch = errors.New("the source cannot be watched")

// Snapshot is the result of one read.
type Snapshot struct {
	States []v1alpha1.SyncState
	// ResourceVersion is where a watch continues.
	ResourceVersion string
	// RenewAfter is how long that watch may last before the source is read again. Zero means no limit.
	RenewAfter time.Duration
	// Partial says why objects may be missing, or is empty.
	Partial string
	// Forbidden holds the errors of the targets, by name, that the caller may not read.
	Forbidden map[string]error
}

// Source is a set of sync states.
type Source interface {
	Read(ctx context.Context) (*Snapshot, error)
	// Watch delivers SyncStates or ClusterSyncStates. Whenever it ends, the source is read again.
	Watch(ctx context.Context, resourceVersion string) (watch.Interface, error)
}

// Update is one of three things: a snapshot that replaces all earlier states, one changed state, or a failed read.
type Update struct {
	Snapshot *Snapshot

	State *v1alpha1.SyncState
	// Deleted means that State has left the set.
	Deleted bool

	Err error
}

// Updates follows a source until ctx ends or the caller stops. It starts with a read, and retries every failure.
func Updates(ctx context.Context, source Source, interval time.Duration) iter.Seq[Update] {
	return func(yield func(Update) bool) {
		l := &loop{source: source, interval: interval, yield: yield}
		l.run(ctx)
	}
}

type loop struct {
	source   Source
	interval time.Duration
	yield    func(Update) bool
	// polling is set once watching has been refused.
	polling bool
}

func (l *loop) run(ctx context.Context) {
	failures := 0
	for {
		snapshot, err := l.source.Read(ctx)
		if ctx.Err() != nil || !l.yield(Update{Snapshot: snapshot, Err: err}) {
			return
		}
		started, pause := time.Now(), l.interval
		if err != nil {
			failures++
			pause *= time.Duration(min(1+failures/2, maxBackoff))
		} else {
			failures = 0
			if stopped := l.watch(ctx, snapshot); stopped {
				return
			}
			// After a watch that has lasted there is no pause, in which a Job could end and be removed unseen.
			pause -= time.Since(started)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
	}
}

// watch delivers events until the watch ends, and reports whether the caller has stopped.
func (l *loop) watch(ctx context.Context, from *Snapshot) (stopped bool) {
	if l.polling {
		return false
	}
	renewAfter := from.RenewAfter
	if from.Partial != "" {
		renewAfter = partialRenewal * l.interval
	}
	if renewAfter > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, renewAfter)
		defer cancel()
	}
	watcher, err := l.source.Watch(ctx, from.ResourceVersion)
	if err != nil {
		// Any other failure shows in the next read, if it lasts.
		l.polling = errors.Is(err, ErrCannotWatch) || apierrors.IsForbidden(err) || apierrors.IsMethodNotSupported(err)
		return false
	}
	defer watcher.Stop()
	for {
		select {
		case <-ctx.Done():
			return false
		case event := <-watcher.ResultChan():
			state, isView := views.From(event.Object)
			switch {
			case !isView:
				return false
			case event.Type == watch.Bookmark:
			case !l.yield(Update{State: state, Deleted: event.Type == watch.Deleted}):
				return true
			}
		}
	}
}
