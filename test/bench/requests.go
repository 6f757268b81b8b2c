package main

import (
	"context"
	"fmt"
	"net/http"

	"github.com/syncstate/syncstate/hack/cluster"
)

const fullPairs = 1500

func (b *bench) getView(ctx context.Context, i int) error {
	return b.user.send(ctx, http.MethodGet, b.widgets().view(i), "")
}

func (b *bench) getTarget(ctx context.Context, i int) error {
	return b.user.send(ctx, http.MethodGet, b.widgets().target(i), "")
}

// viewPatcher returns work that writes a new detail, beside the given fields of a view's status.
func (b *bench) viewPatcher(as *caller, fields string) work {
	return func(ctx context.Context, i int) error {
		return as.send(ctx, http.MethodPatch, b.widgets().view(i), fmt.Sprintf(`{"status":{%s"detail":"write %d"}}`, fields, b.writes.Add(1)))
	}
}

func (b *bench) patchTarget(ctx context.Context, i int) error {
	return b.patchDetail(ctx, b.user, b.widgets().target(i))
}

func (b *bench) oneClient(ctx context.Context, name string, measured, base work) error {
	times, err := latencies(ctx, b.options.sized(fullPairs), b.widgets().objects, measured, base)
	if err == nil {
		reportSlowdown(name, times[0], times[1])
	}
	return err
}

func (b *bench) oneAndManyClients(ctx context.Context, name string, ours, direct work) error {
	if err := b.serve(ctx, pathsState, b.widgets()); err != nil {
		return err
	}
	if err := b.oneClient(ctx, name+", one client", ours, direct); err != nil {
		return err
	}
	totals, err := b.rates(ctx, 16, b.widgets().objects, ours, direct)
	if err == nil {
		report(name+", 16 clients", "%.0f/s beside %.0f/s: %.2f of the rate, at %s of the server's CPU time each", totals[0].rate(),
			totals[1].rate(), totals[0].rate()/totals[1].rate(), milliseconds(totals[0].serverCPUSeconds/totals[0].requests))
	}
	return err
}

func (b *bench) gets(ctx context.Context) error {
	return b.oneAndManyClients(ctx, "get", b.getView, b.getTarget)
}

func (b *bench) patches(ctx context.Context) error {
	return b.oneAndManyClients(ctx, "patch", b.viewPatcher(b.user, ""), b.patchTarget)
}

// rules measures what the type of a binding costs.
func (b *bench) rules(ctx context.Context) error {
	for _, binding := range []struct{ name, state string }{
		{name: "a catalog rule", state: autoState}, {name: "CEL", state: celState}, {name: "paths", state: pathsState},
	} {
		startUp, err := b.serveAfresh(ctx, binding.state, b.widgets())
		if err != nil {
			return err
		}
		report("start-up with "+binding.name, "%.1f s for %d objects; %s", startUp.Seconds(), b.widgets().objects, b.memory())
		if binding.state == pathsState {
			// The section get has measured that.
			continue
		}
		if err := b.oneClient(ctx, "get with "+binding.name, b.getView, b.getTarget); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) ownedCondition(ctx context.Context) error {
	if err := b.serve(ctx, ownedConditionState, b.widgets()); err != nil {
		return err
	}
	return b.oneClient(ctx, "patch of an owned condition", b.viewPatcher(b.user, `"phase":"Progressing",`), b.patchTarget)
}

// admission compares two replicas on their own ports. Without kube-apiserver in front, admission's share can only be larger.
func (b *bench) admission(ctx context.Context) error {
	if _, err := b.serveAfresh(ctx, pathsState, b.widgets()); err != nil {
		return err
	}
	without, err := b.cluster.StartReplica(ctx, cluster.ReplicaOptions{Args: []string{"--config=" + b.configFile(), "--admission=false"}})
	if err != nil {
		return err
	}
	defer without.Kill()
	var sides []work
	for _, replica := range []*cluster.Replica{b.server, without} {
		config, err := replica.Direct(ctx, b.user.config)
		if err != nil {
			return err
		}
		direct, err := newCaller(config)
		if err != nil {
			return err
		}
		sides = append(sides, b.viewPatcher(direct, ""))
	}
	return b.oneClient(ctx, "patch with admission and without", sides[0], sides[1])
}
