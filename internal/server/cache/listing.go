package cache

import (
	"context"
	"hash/maphash"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/syncstate/syncstate/internal/server/upstream"
	"github.com/syncstate/syncstate/internal/shared/projection"
)

const (
	// catchUpTimeout is how long a consistent list waits for a cache that is behind.
	catchUpTimeout = 5 * time.Second
	// lateCheckTimeout has room for the next bookmarks, which kube-apiserver sends about once a minute.
	lateCheckTimeout = 3 * time.Minute
)

// listing is what an upstream metadata list has shown.
type listing struct {
	scope   upstream.Scope
	version uint64
	digest  digest
}

// answerWhenConfirmed calls answer once, within catchUpTimeout.
func (l *listing) answerWhenConfirmed(m member, answer func(snapshot)) {
	m.cache.noteUpstreamReached(l.version)
	s, decided := l.confirm(m, catchUpTimeout)
	if decided {
		answer(s)
		return
	}
	answer(s.failed(apierrors.NewTimeoutError(
		"the cache of "+m.binding.Resource+" is behind; try again, or accept an older state with resourceVersion=0", 1)))
	// A quiet cache that is wrong looks like one that is behind, until a bookmark takes it past the list.
	if m.cache.checkingLate.CompareAndSwap(false, true) {
		defer m.cache.checkingLate.Store(false)
		l.confirm(m, lateCheckTimeout)
	}
}

// confirm waits until the cache has passed the list's version or holds what the list does. Either test alone would
// stall: a quiet cache never reaches the version, and a busy one never holds still.
func (l *listing) confirm(m member, timeout time.Duration) (s snapshot, decided bool) {
	ctx, cancel := context.WithTimeout(m.cache.source.ctx, timeout)
	defer cancel()
	for {
		changed, started := m.cache.nextChange(), time.Now()
		s, later, remembered := m.snapshotSince(l.version)
		if !s.readable() || !remembered {
			return s, true
		}
		// A cache that has passed the version is compared too, as it was at that version. After a restore of
		// etcd the versions can have caught up, while the records have missed all that happened meanwhile.
		switch {
		case l.digestBefore(s.records, later) == l.digest:
			// Whatever the cache has yet to see up to that version came before this state, so a watch must skip it.
			return s.at(max(s.position, l.version)), true
		case s.position >= l.version:
			m.cache.source.discard()
			return s.failed(errStartOver), true
		case ctx.Err() != nil:
			return s, false
		}
		// Comparing after every event of a backlog would slow the watch that is being waited for.
		sleep(ctx, 2*time.Since(started))
		select {
		case <-changed:
		case <-ctx.Done():
		}
	}
}

// digestBefore returns the digest that the records in scope had before their latest changes.
func (l *listing) digestBefore(records records, changes []change) digest {
	var d digest
	for r := range records.in(l.scope.Namespace) {
		if l.covers(r) {
			d.add(r.Namespace, r.Name, r.ResourceVersion)
		}
	}
	for _, c := range changes {
		if r := c.after; l.covers(r) {
			d.remove(r.Namespace, r.Name, r.ResourceVersion)
		}
		if r := c.before; l.covers(r) {
			d.add(r.Namespace, r.Name, r.ResourceVersion)
		}
	}
	return d
}

func (l *listing) covers(r *projection.Record) bool {
	s := l.scope
	return r != nil && (s.Namespace == "" || r.Namespace == s.Namespace) && !s.Except.Has(r.Namespace) &&
		s.Labels.Matches(labels.Set(r.Labels))
}

// digest compares two sets of names and versions without holding either. Its seed is random, so no
// choice of names can make two sets collide.
type digest struct {
	count, sum uint64
}

var digestSeed = maphash.MakeSeed()

func (d *digest) add(namespace, name, resourceVersion string) {
	d.count++
	d.sum += maphash.Comparable(digestSeed, [3]string{namespace, name, resourceVersion})
}

func (d *digest) remove(namespace, name, resourceVersion string) {
	d.count--
	d.sum -= maphash.Comparable(digestSeed, [3]string{namespace, name, resourceVersion})
}
