package pods

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/types"
)

// inspection is one look at a namespace's stores.
type inspection struct {
	options   Options
	namespace string
	cache     *namespaceCache
	// now is the local time at which the look began.
	now time.Time
	// recheckAt is the earliest time at which the same objects would give another result.
	recheckAt time.Time
	// eventsErr is set if events were needed and could not be read.
	eventsErr error
}

func (i *Inspector) inspect(namespace string) *inspection {
	return &inspection{options: i.options, namespace: namespace, cache: i.namespace(namespace), now: i.clock.now()}
}

// reached is whether the pods are known to have stayed as they are until a time.
func (in *inspection) reached(at time.Time) bool {
	if !at.After(in.cache.pods.knownAt()) {
		return true
	}
	if at.After(in.now) && (in.recheckAt.IsZero() || at.Before(in.recheckAt)) {
		in.recheckAt = at
	}
	return false
}

func (in *inspection) isUp(p *pod) bool {
	at, ready := p.upAt(in.options.StableFor)
	return ready && in.reached(at)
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
func (in *inspection) warnings(ctx context.Context, uid types.UID) events {
	if err := in.cache.events.ready(ctx); err != nil {
		in.eventsErr = err
		return nil
	}
	return sortEvents(in.cache.events.childrenOf(uid))
}

// workload returns nil if the store does not have the object.
func (in *inspection) workload(ctx context.Context, kind kind, name string, uid types.UID) (*workload, error) {
	workloads := in.cache.workloads[kind]
	if err := workloads.ready(ctx); err != nil {
		return nil, err
	}
	return workloads.get(name, uid), nil
}

func (in *inspection) ownedWorkloads(ctx context.Context, kind kind, parent types.UID) ([]*workload, error) {
	workloads := in.cache.workloads[kind]
	if err := workloads.ready(ctx); err != nil {
		return nil, err
	}
	return workloads.childrenOf(parent), nil
}
