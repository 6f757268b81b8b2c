package cache

import (
	"context"
	"math"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/wait"
	toolscache "k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	"github.com/syncstate/syncstate/internal/binding"
	"github.com/syncstate/syncstate/internal/upstream"
)

const firstPageSize = 500

func retryBackoff() *wait.Backoff {
	return &wait.Backoff{Duration: 100 * time.Millisecond, Factor: 2, Jitter: 0.5, Steps: math.MaxInt, Cap: 3 * time.Second}
}

func startFeed(ctx context.Context, client *upstream.Client, b *binding.Binding) *feed {
	f := &feed{binding: b, subscribers: sets.New[*subscription]()}
	f.health.logger = klog.FromContext(ctx).WithValues("resource", b.Resource, "binding", b.Source)
	ctx, f.stop = context.WithCancel(ctx)
	go f.run(ctx, client.ListWatch(b, f))
	return f
}

func (f *feed) run(ctx context.Context, source toolscache.ListerWatcher) {
	// Requests that are waiting for this feed must not wait for ever.
	defer f.setState(absent, nil)
	for backoff := retryBackoff(); ctx.Err() == nil; {
		attempt, endAttempt := context.WithCancel(ctx)
		f.health.mutex.Lock()
		f.health.endAttempt = endAttempt
		f.health.mutex.Unlock()

		started := time.Now()
		reflector := toolscache.NewReflectorWithOptions(source, &upstream.Item{}, f, toolscache.ReflectorOptions{Name: f.binding.Resource, Backoff: retryBackoff()})
		reflector.WatchListPageSize = firstPageSize
		// Its errors have been reported through Failed.
		_ = reflector.ListAndWatchWithContext(attempt)
		endAttempt()

		if time.Since(started) > failureGrace {
			backoff = retryBackoff()
		}
		select {
		case <-ctx.Done():
		case <-time.After(backoff.Step()):
		}
	}
}

// restart makes the feed list and watch anew.
func (f *feed) restart() {
	f.health.mutex.Lock()
	defer f.health.mutex.Unlock()
	if f.health.endAttempt != nil {
		f.health.endAttempt()
	}
}
