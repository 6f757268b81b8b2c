package cache

import (
	"context"
	"errors"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/syncstate/syncstate/internal/server/upstream"
)

const (
	// How long a request waits for a kind's first list. A wide one has other kinds to answer with.
	narrowLoadTimeout = 12 * time.Second
	wideLoadTimeout   = 5 * time.Second
	maxReadAttempts   = 3
)

// ErrNotBound is the answer to a query of one kind whose resource has no binding in its namespace.
var ErrNotBound = errors.New("the resource is not bound")

// freshness reports whether a cache's own snapshot is recent enough for a request.
type freshness func(snapshot) bool

func anyAge(snapshot) bool     { return true }
func provenOnly(snapshot) bool { return false }

// read returns a snapshot for each binding in a query's scope that is not older than resourceVersion.
func (c *Cache) read(ctx context.Context, q *Query, resourceVersion string) (*memberSet, []snapshot, error) {
	ctx, cancel := q.withWaitingTime(ctx)
	defer cancel()
	for attempt := 1; ; attempt++ {
		set := c.active.Load()
		members := set.in(q.scope)
		snapshots := c.readMembers(ctx, q, members, set.freshnessOf(q, members, resourceVersion))
		startOver := slices.ContainsFunc(snapshots, func(s snapshot) bool { return errors.Is(s.cause, errStartOver) })
		if !startOver || attempt == maxReadAttempts || ctx.Err() != nil {
			return set, snapshots, q.checkAnswerable(snapshots)
		}
	}
}

// withWaitingTime leaves a wide request a quarter of its time for answering without the kinds that are late.
func (q *Query) withWaitingTime(ctx context.Context) (context.Context, context.CancelFunc) {
	deadline, ok := ctx.Deadline()
	if !ok || !q.scope.wide() {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, time.Until(deadline)*3/4)
}

func (s *memberSet) freshnessOf(q *Query, members []member, resourceVersion string) freshness {
	switch {
	case resourceVersion == "", q.name != "":
		// One name is what `kubectl wait` asks for, with resourceVersion 0, straight after a change.
		return provenOnly
	case resourceVersion == "0":
		return anyAge
	}
	points, ok := s.resolve(q, pointsOf(snapshotsOf(members)), resourceVersion)
	if !ok {
		return provenOnly
	}
	notOlderThan := make(map[*bindingCache]point, len(points))
	for _, p := range points {
		notOlderThan[p.cache] = p
	}
	return func(s snapshot) bool {
		p := notOlderThan[s.member.cache]
		return p.readable && s.position >= p.position
	}
}

// readMembers keeps each kind's failure with that kind, as the cause in its snapshot.
func (c *Cache) readMembers(ctx context.Context, q *Query, members []member, freshEnough freshness) []snapshot {
	snapshots := make([]snapshot, len(members))
	proofs := make([]*proofRequest, len(members))
	start := func(i int) {
		snapshots[i] = members[i].snapshot()
		switch {
		case !snapshots[i].readable(), freshEnough(snapshots[i]):
		case q.name != "" && len(members) == 1:
			snapshots[i] = c.readByName(ctx, q, snapshots[i])
		default:
			proofs[i] = requestProof(ctx, members[i], upstream.Scope{Namespace: q.scope.namespace, Labels: q.labels})
			if len(members) == 1 {
				proofs[i].hurry()
			}
		}
	}

	// The kinds that are loaded go first, so that their proofs run while the others are waited for.
	var late []int
	for i, m := range members {
		if m.cache.state() == loading {
			late = append(late, i)
		} else {
			start(i)
		}
	}
	loadCtx, cancel := context.WithTimeout(ctx, q.loadTimeout())
	defer cancel()
	for _, i := range late {
		members[i].cache.awaitState(loadCtx, ready, unreadable, stopped)
		start(i)
	}
	for i, proof := range proofs {
		if proof != nil {
			snapshots[i] = proof.await()
		}
	}
	return snapshots
}

func (q *Query) loadTimeout() time.Duration {
	if q.scope.wide() {
		return wideLoadTimeout
	}
	return narrowLoadTimeout
}

// readByName asks kube-apiserver for the targets themselves, which works however far the cache lags.
func (c *Cache) readByName(ctx context.Context, q *Query, cached snapshot) snapshot {
	m := cached.member
	positionBefore := m.cache.position.Load()
	listed, version, err := c.env.upstream.ListByName(ctx, m.binding, q.scope.namespace, q.name)
	if err != nil {
		return cached.failed(err)
	}
	if version < positionBefore {
		// A watch from this version would be sent changes that the restore has undone.
		m.cache.source.discard()
		return cached.failed(errStartOver)
	}
	m.cache.noteUpstreamReached(version)
	current := snapshot{member: m, position: version, records: newRecords()}
	for _, record := range listed {
		current.records.put(record)
	}
	return current
}

// checkAnswerable fails a request that a partial answer would be of no use to.
func (q *Query) checkAnswerable(snapshots []snapshot) error {
	if q.ofKind && len(snapshots) == 0 {
		return ErrNotBound
	}
	var retryable []error
	for _, s := range snapshots {
		switch {
		case s.readable():
		case !q.scope.wide(), apierrors.IsBadRequest(s.cause):
			return s.cause
		case apierrors.IsTooManyRequests(s.cause), apierrors.IsTimeout(s.cause):
			retryable = append(retryable, s.cause)
		}
	}
	// When every kind is late or throttled, the client had better back off and try again.
	if len(retryable) > 0 && len(retryable) == len(snapshots) {
		return retryable[0]
	}
	return nil
}
