package cache

import (
	"context"
	"sync"
	"time"
)

const (
	maxParallelLoads = 16
	// maxParallelProofs is higher, since a proof mostly waits: for up to 100 ms, until kube-apiserver's own
	// cache has heard from etcd.
	maxParallelProofs = 32
	// maxSlotTime keeps a few silent kinds from holding up all others.
	maxSlotTime = time.Second
)

// limiter bounds the upstream requests that have been running for less than maxSlotTime. It is first come, first served.
type limiter struct {
	slots chan struct{}
}

func newLimiter(slots int) limiter { return limiter{slots: make(chan struct{}, slots)} }

// acquire waits for a slot. It goes ahead without one when ctx ends, or when skip delivers.
func (l limiter) acquire(ctx context.Context, skip <-chan struct{}) (release func()) {
	select {
	case l.slots <- struct{}{}:
	case <-skip:
		return func() {}
	case <-ctx.Done():
		return func() {}
	}
	free := sync.OnceFunc(func() { <-l.slots })
	timer := time.AfterFunc(maxSlotTime, free)
	return func() {
		timer.Stop()
		free()
	}
}
