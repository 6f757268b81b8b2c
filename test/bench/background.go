package main

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"time"
)

const (
	backgroundInterval = 50 * time.Millisecond
	// backgroundWriters take turns, so that a stall counts for many of the writes that it delays.
	backgroundWriters = 20
	leases            = "/apis/coordination.k8s.io/v1/namespaces/" + namespace + "/leases"
)

// background writes at a steady rate. On an idle etcd every watch cache is current at once, which flatters consistent reads.
type background struct {
	cancel context.CancelFunc
	done   sync.WaitGroup

	mutex   sync.Mutex
	times   samples
	failure error
}

func startBackground(ctx context.Context, write work) *background {
	ticking, cancel := context.WithCancel(ctx)
	w := &background{cancel: cancel}
	for writer := range backgroundWriters {
		w.done.Go(func() {
			pause(ticking, time.Duration(writer)*backgroundInterval)
			for i := writer; ticking.Err() == nil; i += backgroundWriters {
				started := time.Now()
				w.record(started, write(ctx, i))
				pause(ticking, backgroundWriters*backgroundInterval-time.Since(started))
			}
		})
	}
	return w
}

func (w *background) record(started time.Time, err error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.times = append(w.times, time.Since(started).Seconds())
	if err != nil && w.failure == nil {
		w.failure = fmt.Errorf("a background write: %w", err)
	}
}

// take returns the times of the writes that have ended since it was last called.
func (w *background) take() samples {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	times := w.times
	w.times = nil
	return times
}

func (w *background) stop() error {
	w.cancel()
	w.done.Wait()
	return w.failure
}

// renewLease has nothing to do with the server, and is what a cluster's nodes and leaders do all day.
func (b *bench) renewLease(ctx context.Context, i int) error {
	lease := fmt.Sprint("writer-", i%backgroundWriters)
	if i < backgroundWriters {
		return b.bystander.send(ctx, http.MethodPost, leases, fmt.Sprintf(`{"metadata":{"name":%q}}`, lease))
	}
	return b.bystander.send(ctx, http.MethodPatch, leases+"/"+lease, fmt.Sprintf(`{"spec":{"leaseTransitions":%d}}`, i))
}

// statusWriter returns work that changes the detail of each kind's first object in turn, and leaves it synced.
func (b *bench) statusWriter(kinds ...kind) work {
	return func(ctx context.Context, i int) error {
		return b.patchDetail(ctx, b.bystander, kinds[i%len(kinds)].target(0))
	}
}

func (b *bench) patchDetail(ctx context.Context, as *caller, target string) error {
	return as.send(ctx, http.MethodPatch, target+"/status", fmt.Sprintf(`{"status":{"syncStatus":{"detail":"write %d"}}}`, b.writes.Add(1)))
}
