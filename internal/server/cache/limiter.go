package cache

import (
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	maxParallelLoads = 16
	// maxParallelProofs is higher, since a proof mostly waits: for up to 100 ms, until kube-apiserver's own
	// cache has heard from etcd.
	maxParallelProofs = 32
	// requestsPerSecond spreads the requests about hundreds of kinds, so that they leave kube-apiserver time for others.
	requestsPerSecond = 400
	requestBurst      = 8
	// maxSlotTime keeps a few silent kinds from holding up all others.
	maxSlotTime = time.Second
)

// limiter bounds the rate of upstream requests, and the number that have been running for less than maxSlotTime. It is
// first come, first served.
type limiter struct {
	slots chan struct{}
	pace  *rate.Limiter
}

func newLimiter(slots int) limiter {
	return limiter{slots: make(chan struct{}, slots), pace: rate.NewLimiter(requestsPerSecond, requestBurst)}
}

// acquire waits for a slot. It goes ahead without one when ctx ends, or when skip delivers.
func (l limiter) acquire(ctx context.Context, skip <-chan struct{}) (release func()) {
	select {
	case l.slots <- struct{}{}:
	case <-skip:
		return func() {}
	case <-ctx.Done():
		return func() {}
	}
	sleep(ctx, l.pace.Reserve().Delay())
	free := sync.OnceFunc(func() { <-l.slots })
	timer := time.AfterFunc(maxSlotTime, free)
	return func() {
		timer.Stop()
		free()
	}
}
