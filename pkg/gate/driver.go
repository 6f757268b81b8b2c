package gate

import (
	"context"
	"errors"
	"maps"
	"net"
	"net/http"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/utils/ptr"

	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/descent"
	"github.com/syncstate/syncstate/internal/shared/wait/follow"
	"github.com/syncstate/syncstate/internal/shared/wait/pods"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
	"github.com/syncstate/syncstate/internal/shared/wait/revision"
)

const (
	// updateBuffer lets a burst of events be taken in before it is looked at.
	updateBuffer = 1024
)

// driver connects the state machine to the clusters and the clock. Only its goroutines send requests, so that one slow
// answer stalls no decision.
type driver struct {
	*Gate
	lifetime   context.Context
	machine    *decide.Machine
	inspectors map[string]*pods.Inspector
	planners   map[string]*descent.Planner

	plans   chan planned
	updates chan read.Update
	// stopPlanning ends the round's plans that are yet to come, and stopFollowing the streams of a cluster's last plan.
	stopPlanning  context.CancelFunc
	stopFollowing map[string]context.CancelFunc
}

// planned is a cluster's plan for the round whose context it has, or why there is none.
type planned struct {
	round   context.Context
	cluster string
	plan    *read.Plan
	err     error
}

func newDriver(lifetime context.Context, g *Gate, machine *decide.Machine) *driver {
	d := &driver{
		Gate: g, lifetime: lifetime, machine: machine, inspectors: map[string]*pods.Inspector{}, planners: map[string]*descent.Planner{},
		plans: make(chan planned), updates: make(chan read.Update, updateBuffer),
		stopPlanning: func() {}, stopFollowing: map[string]context.CancelFunc{},
	}
	clone := revision.NewClone(g.options.Clone, g.warn)
	for name, reader := range g.readers {
		d.planners[name] = descent.NewPlanner(reader, descent.Options{Clone: clone, Shallow: g.options.Shallow, Refresh: g.options.Refresh, Warn: g.warn})
		d.inspectors[name] = pods.NewInspector(lifetime, reader.Client, reader.Follower, reader.Clock, pods.Options{
			StableFor: g.options.StableFor, ErrorGrace: ptr.Deref(g.options.ErrorGrace, decide.DefaultErrorGrace),
			MaxRestarts: ptr.Deref(g.options.MaxRestarts, pods.DefaultMaxRestarts), LogLines: ptr.Deref(g.options.LogLines, pods.DefaultLogLines),
			Shallow: g.options.Shallow, OnChange: g.notify,
		})
	}
	return d
}

func (d *driver) run(ctx context.Context) Status {
	logs := newLogger(d)
	defer logs.finish()
	d.beginRound(nil)
	for {
		for range len(d.updates) {
			d.observe(<-d.updates)
		}
		d.machine.Abort(context.Cause(ctx))
		started := time.Now()
		decision := d.machine.Decide(started)
		// A burst of events leaves the processor to the reads that bring it.
		pause := time.After(2 * time.Since(started))
		status := decision.Status
		if status.Verdict = ""; decision.Verdict == Aborted {
			// They are not what is being tried again, but why the wait ends.
			status.Problems = nil
		}
		if d.options.OnProgress != nil {
			d.options.OnProgress(&status)
		}
		logs.notice(&status)
		if ended, grown := d.mayEnd(decision.Verdict); ended {
			return decision.Status
		} else if grown || decision.NewRound {
			d.beginRound(decision.Objects)
			continue
		}
		select {
		case p := <-d.plans:
			d.adopt(p)
		case update := <-d.updates:
			d.observe(update)
		case <-d.wake:
		case <-time.After(time.Until(decision.RecheckAt)):
		case <-ctx.Done():
		}
		<-pause
	}
}

func (d *driver) observe(update read.Update) {
	d.machine.Observe(&update.Stream.Scope, update.Update, time.Now())
}

func (d *driver) beginRound(known []Object) {
	byCluster := map[string][]Item{}
	for _, item := range d.takeItems() {
		byCluster[item.Cluster] = append(byCluster[item.Cluster], item)
	}
	d.stopPlanning()
	round, stop := context.WithCancel(d.lifetime)
	d.stopPlanning = stop
	d.machine.BeginRound(time.Now(), slices.Sorted(maps.Keys(byCluster))...)
	for cluster, items := range byCluster {
		go d.plan(round, cluster, items, slices.DeleteFunc(slices.Clone(known), func(o Object) bool { return o.Cluster != cluster }))
	}
}

// plan tries until a cluster has a plan.
func (d *driver) plan(round context.Context, cluster string, items []Item, known []Object) {
	reader := d.readers[cluster]
	makePlan := func(ctx context.Context) (*read.Plan, error) {
		if d.options.Until != nil {
			return reader.Plan(ctx, items)
		}
		return d.planners[cluster].Plan(ctx, items, known)
	}
	attempt := func(ctx context.Context) (*follow.Snapshot[*read.Plan], error) {
		if err := reader.Refresh(ctx); err != nil {
			return nil, err
		}
		plan, err := makePlan(ctx)
		if plan == nil {
			return nil, err
		}
		return &follow.Snapshot[*read.Plan]{Items: []*read.Plan{plan}, Doubt: plan.Doubt}, errors.Join(err, plan.Incomplete)
	}
	for update := range follow.Updates(round, reader.Follower, attempt) {
		p := planned{round: round, cluster: cluster, err: update.Err}
		if p.err == nil {
			p.plan = update.Snapshot.Items[0]
		}
		select {
		case d.plans <- p:
		case <-round.Done():
		}
		if p.err == nil {
			return
		}
	}
}

func (d *driver) adopt(p planned) {
	switch {
	case p.round.Err() != nil:
	case p.err != nil && isOutage(p.err):
		d.machine.PlanFailed(p.cluster, p.err)
	case p.err != nil:
		d.machine.Abort(p.err)
	default:
		if stop := d.stopFollowing[p.cluster]; stop != nil {
			stop()
		}
		ctx, stop := context.WithCancel(d.lifetime)
		d.stopFollowing[p.cluster] = stop
		if d.options.Until == nil {
			inspector := d.inspectors[p.cluster]
			inspector.Refresh()
			for _, scope := range p.plan.Scopes {
				inspector.Expect(scope.Resource, scope.Namespace)
			}
			p.plan.Pods = inspector
		}
		d.machine.Planned(p.cluster, p.plan.Plan)
		p.plan.Follow(ctx, d.updates)
	}
}

// isOutage tells what may pass by itself from a wrong selection, kubeconfig or certificate.
func isOutage(err error) bool {
	var status apierrors.APIStatus
	if errors.As(err, &status) {
		return status.Status().Code >= http.StatusInternalServerError || apierrors.IsTooManyRequests(err)
	}
	_, network := errors.AsType[*net.OpError](err)
	_, serverDown := errors.AsType[*read.ServerDownError](err)
	passing := []error{follow.ErrNotReady, read.ErrIncomplete, kinds.ErrGroupSilent, context.DeadlineExceeded}
	return network || serverDown || slices.ContainsFunc(passing, func(target error) bool { return errors.Is(err, target) }) ||
		utilnet.IsProbableEOF(err) || utilnet.IsTimeout(err) || utilnet.IsHTTP2ConnectionLost(err)
}
