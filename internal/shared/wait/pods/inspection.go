package pods

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"
)

// inspection is one look at a namespace's stores.
type inspection struct {
	inspector *Inspector
	options   Options
	namespace string
	cache     *namespaceCache
	// now is the local time that the look is about.
	now time.Time
	// patience is closed when the look stops waiting for first lists. If it is nil, the look never waits.
	patience <-chan struct{}
	// stale is set if a store was needed that has not been read since the last Refresh.
	stale bool
	// recheckAt is the earliest time at which the same objects would give another result.
	recheckAt time.Time
	// eventsErr is set if events were needed and could not be read.
	eventsErr error
}

func (i *Inspector) inspect(namespace string, at time.Time, patience <-chan struct{}) *inspection {
	return &inspection{inspector: i, options: i.options, namespace: namespace, cache: i.namespace(namespace), now: at, patience: patience}
}

// await returns nil if a store's content can be used.
func (in *inspection) await(s anyStore) error {
	stale, err := s.await(in.patience)
	in.stale = in.stale || stale
	return err
}

// reached is whether a time has come, and otherwise notes it.
func (in *inspection) reached(at time.Time) bool {
	if !at.After(in.now) {
		return true
	}
	if in.recheckAt.IsZero() || at.Before(in.recheckAt) {
		in.recheckAt = at
	}
	return false
}

func (in *inspection) isUp(p *pod) bool {
	at, ready := p.upAt(in.options.StableFor)
	trusted := in.options.OneLook && !slices.ContainsFunc(p.containers, func(c *container) bool { return c.restarts > 0 })
	return ready && (trusted || in.reached(at))
}

func (in *inspection) countUp(pods []*pod) int {
	up := 0
	for _, p := range pods {
		if in.isUp(p) {
			up++
		}
	}
	return up
}

// warnings returns an object's Warning events, or none if they cannot be read.
func (in *inspection) warnings(uid types.UID) events {
	if err := in.await(in.cache.events); err != nil {
		in.eventsErr = err
		return nil
	}
	return sortEvents(in.cache.events.childrenOf(uid))
}

// workload returns nil if the store does not have the object.
func (in *inspection) workload(kind kind, name string, uid types.UID) (*workload, error) {
	workloads := in.cache.workloads[kind]
	if err := in.await(workloads); err != nil {
		return nil, err
	}
	return workloads.get(name, uid), nil
}

func (in *inspection) ownedWorkloads(kind kind, parent types.UID) ([]*workload, error) {
	workloads := in.cache.workloads[kind]
	if err := in.await(workloads); err != nil {
		return nil, err
	}
	return workloads.childrenOf(parent), nil
}
