package cache

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/syncstate/syncstate/internal/server/upstream"
	"github.com/syncstate/syncstate/internal/shared/projection"
)

// minWatchTimeout is how long an upstream watch lasts at least. Each lasts up to twice that, which spreads their ends.
const minWatchTimeout = 5 * time.Minute

// watchAttempt is one upstream watch request of a sharedWatch.
type watchAttempt struct {
	source  *sharedWatch
	ctx     context.Context
	caches  []*bindingCache
	timeout time.Duration
}

// attemptResult says how a watchAttempt ended. The zero value means that the next one can simply resume.
type attemptResult struct {
	failure error
	// relist is true if the changes since the caches' positions can no longer be had.
	relist bool
	// restored is true if the cluster is at an older version than the caches.
	restored bool
}

func (w *sharedWatch) newAttempt() *watchAttempt {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	a := &watchAttempt{source: w, caches: slices.Clone(w.listed), timeout: wait.Jitter(minWatchTimeout, 1).Truncate(time.Second)}
	a.ctx, w.endAttempt = context.WithCancel(w.ctx)
	return a
}

// whileCurrent calls do unless the attempt has ended. A late event must not reach a cache that has been listed since.
func (a *watchAttempt) whileCurrent(do func()) bool {
	a.source.mutex.Lock()
	defer a.source.mutex.Unlock()
	if a.ctx.Err() != nil {
		return false
	}
	do()
	return true
}

// run watches until the request ends. wasCut says that the previous watch ended early, as it does when etcd is
// restored. kube-apiserver accepts a watch from a version that it has yet to reach, so that takes a check.
func (a *watchAttempt) run(wasCut bool) attemptResult {
	oldest, newest := uint64(math.MaxUint64), uint64(0)
	for _, cache := range a.caches {
		position := cache.position.Load()
		oldest, newest = min(oldest, position), max(newest, position)
	}
	if wasCut {
		release := a.source.env.loads.acquire(a.ctx, nil)
		current, err := a.source.env.upstream.CurrentVersion(a.ctx, a.caches[0].binding)
		release()
		if err != nil || current < newest {
			return attemptResult{failure: err, restored: err == nil}
		}
	}

	// The margin is for a server that does not end the watch itself.
	ctx, cancel := context.WithTimeout(a.ctx, a.timeout+time.Minute)
	defer cancel()
	stream, err := a.open(ctx, oldest)
	switch {
	case errors.Is(err, upstream.ErrExpired):
		return attemptResult{relist: true}
	case err != nil:
		return attemptResult{failure: err}
	}
	defer stream.Close()
	return a.receive(stream)
}

func (a *watchAttempt) open(ctx context.Context, after uint64) (*upstream.Watch, error) {
	silence := time.AfterFunc(silenceTimeout, func() {
		a.whileCurrent(func() { reportFailure(a.caches, readImpossible, silenceError(a.caches)) })
	})
	defer silence.Stop()
	return a.source.env.upstream.Watch(ctx, groupOf(a.caches), after, a.timeout)
}

func (a *watchAttempt) receive(stream *upstream.Watch) attemptResult {
	a.report(watchOpened)
	stable := time.AfterFunc(stableWatchTime, func() { a.report(watchStable) })
	defer stable.Stop()
	for {
		event, err := stream.Next()
		switch {
		case err == nil:
			a.deliver(event)
		case errors.Is(err, upstream.ErrExpired):
			return attemptResult{relist: true}
		case !errors.Is(err, io.EOF):
			return attemptResult{failure: err, relist: true}
		case stable.Stop():
			return attemptResult{failure: fmt.Errorf("%s cannot be read: its watch ends as soon as it has begun", a.caches[0].binding.Resource)}
		default:
			return attemptResult{}
		}
	}
}

func (a *watchAttempt) report(event healthEvent) {
	a.whileCurrent(func() {
		for _, cache := range a.caches {
			cache.transition(event, nil)
		}
	})
}

func (a *watchAttempt) deliver(event upstream.Event) {
	a.source.env.labelSets.share(event.Records)
	a.whileCurrent(func() {
		for i, cache := range a.caches {
			var record *projection.Record
			if len(event.Records) > 0 {
				record = event.Records[i]
			}
			cache.apply(event.Type, event.Version, record)
		}
	})
	a.source.env.histories.enforce()
}

// finish acts on the result. It reports false if the attempt was ended from outside, and so has no result.
func (a *watchAttempt) finish(result attemptResult) bool {
	return a.whileCurrent(func() {
		a.source.endAttempt()
		if result.failure != nil {
			reportFailure(a.caches, requestFailed, result.failure)
		}
		switch {
		case result.restored:
			a.source.discardLocked()
		case result.relist:
			a.source.relistLocked()
		}
	})
}
