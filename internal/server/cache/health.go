package cache

import (
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

const (
	// failureGrace is how long the upstream list or watch may fail before its kind counts as unreadable. A new
	// CRD answers 429 for a moment, and every change of readability makes all the kind's watchers list again.
	failureGrace = 5 * time.Second
	// silenceTimeout is how long a page or a new watch may take before its kind counts as unreadable.
	silenceTimeout = 10 * time.Second
	// stableWatchTime is how long a watch must stay open to end a run of failures: some fail in their first event.
	stableWatchTime = 250 * time.Millisecond
)

type cacheState int

const (
	// loading is a cache that waits for a list and a watch.
	loading cacheState = iota
	ready
	// unreadable is a cache whose records are only the last known ones.
	unreadable
	// stopped is a cache whose binding is no longer active.
	stopped
)

type healthEvent int

const (
	// watchOpened follows a complete list.
	watchOpened healthEvent = iota
	// watchStable follows watchOpened after stableWatchTime.
	watchStable
	// requestFailed is about the cache's own list or watch, and never about a request that a caller caused.
	requestFailed
	// readImpossible is a failure that needs no grace: silence, a missing permission, or an unservable binding.
	readImpossible
	// diverged means that the records are proven wrong, as after etcd was restored from a backup.
	diverged
	bindingRemoved
)

// errStartOver is the cause in a state that a second attempt at the same request does not meet.
var errStartOver = apierrors.NewTimeoutError("a binding was changed, or its kind had to be loaded again, during the request", 1)

// health is a cache's state, with all that decides its next one.
type health struct {
	state cacheState
	// cause is an API status that says why the cache is not ready. It is nil during the first load.
	cause        error
	failingSince time.Time
}

// next holds every transition of a cache. cause comes with requestFailed and readImpossible.
func (h health) next(event healthEvent, cause error, now time.Time) health {
	if h.state == stopped {
		return h
	}
	switch event {
	case watchOpened:
		if h.failingSince.IsZero() {
			return health{state: ready}
		}
	case watchStable:
		return health{state: ready}
	case requestFailed, readImpossible:
		if h.failingSince.IsZero() {
			h.failingSince = now
		}
		if event == readImpossible || h.state == unreadable || now.Sub(h.failingSince) >= failureGrace {
			h.state, h.cause = unreadable, cause
		}
	case diverged:
		if h.state == ready {
			h.state, h.cause = loading, errStartOver
		}
	case bindingRemoved:
		return health{state: stopped, cause: errStartOver}
	}
	return h
}
