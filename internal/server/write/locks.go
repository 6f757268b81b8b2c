package write

import (
	"context"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

type targetKey struct {
	bindingID, namespace, name string
}

// targetLocks queues the writers of one sync state, who would otherwise fail each other's guards.
// Correctness does not rest on it: other replicas and the target's owner take no locks.
type targetLocks struct {
	mutex sync.Mutex
	byKey map[targetKey]*targetLock
}

type targetLock struct {
	held chan struct{}
	// users counts the holder and those who wait. targetLocks.mutex guards it.
	users int
}

func (l *targetLocks) lock(ctx context.Context, key targetKey) (unlock func(), err error) {
	lock := l.join(key)
	select {
	case lock.held <- struct{}{}:
		return func() {
			<-lock.held
			l.leave(key)
		}, nil
	case <-ctx.Done():
		l.leave(key)
		return nil, apierrors.NewTimeoutError("nothing was written: too many writes to this target are waiting", 1)
	}
}

func (l *targetLocks) join(key targetKey) *targetLock {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.byKey == nil {
		l.byKey = map[targetKey]*targetLock{}
	}
	if l.byKey[key] == nil {
		l.byKey[key] = &targetLock{held: make(chan struct{}, 1)}
	}
	l.byKey[key].users++
	return l.byKey[key]
}

func (l *targetLocks) leave(key targetKey) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.byKey[key].users--
	if l.byKey[key].users == 0 {
		delete(l.byKey, key)
	}
}
