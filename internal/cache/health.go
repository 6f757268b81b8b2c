package cache

import (
	"context"
	"errors"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/klog/v2"

	"github.com/syncstate/syncstate/internal/upstream"
)

const (
	// failureGrace is how long a feed may fail before its kind counts as unreadable. A new CRD answers
	// 429 for a moment, and every change of readability makes all its watchers list again.
	failureGrace = 5 * time.Second
	// recoveryProof is how long a watch must stay open after failures: some fail in their first event.
	recoveryProof = 250 * time.Millisecond
)

// health turns the outcomes of a feed's requests into its state. Its mutex comes before the feed's.
type health struct {
	logger klog.Logger

	mutex        sync.Mutex
	endAttempt   context.CancelFunc
	failingSince time.Time
	failures     int
	// readsFailingSince is about the lists that requests make, beside the feed's own.
	readsFailingSince time.Time
}

var _ upstream.Health = (*feed)(nil)

// giveUp is for a failure that the feed's own watch has not met. Only a new list can clear it.
func (f *feed) giveUp(err error) {
	f.Failed(err, true)
	f.restart()
}

func (f *feed) readSucceeded() {
	f.health.mutex.Lock()
	defer f.health.mutex.Unlock()
	f.health.readsFailingSince = time.Time{}
}

// readsKeepFailing records a failed read, and reports whether none has succeeded for failureGrace.
func (f *feed) readsKeepFailing() bool {
	h := &f.health
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.readsFailingSince.IsZero() {
		h.readsFailingSince = time.Now()
	}
	return time.Since(h.readsFailingSince) >= failureGrace
}

func (f *feed) Watching() {
	h := &f.health
	h.mutex.Lock()
	defer h.mutex.Unlock()
	// Reads that failed before this watch opened say nothing of the kind now.
	h.readsFailingSince = time.Time{}
	if h.failingSince.IsZero() {
		f.setState(ready, nil)
		return
	}
	failures := h.failures
	time.AfterFunc(recoveryProof, func() {
		h.mutex.Lock()
		defer h.mutex.Unlock()
		if h.failures == failures {
			h.failingSince = time.Time{}
			if f.setState(ready, nil) {
				h.logger.Info("Kind is readable")
			}
		}
	})
}

func (f *feed) Failed(err error, certain bool) {
	h := &f.health
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.failures++
	if h.failingSince.IsZero() {
		h.failingSince = time.Now()
	}
	switch {
	case errors.Is(err, upstream.ErrNotFound):
		f.setState(absent, nil)
	case certain || time.Since(h.failingSince) >= failureGrace:
		if f.setState(unreadable, apierrors.NewServiceUnavailable(err.Error())) {
			h.logger.Error(err, "Kind is unreadable")
		}
	}
}
