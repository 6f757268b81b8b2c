package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
)

// formats measures the lists that take most memory, each burst on a new server.
func (b *bench) formats(ctx context.Context) error {
	const table = "application/json;as=Table;g=meta.k8s.io;v=v1"
	k := smallKind("Pebble", b.options.sized(5000))
	for _, format := range []struct {
		name, accept string
		callers      int
	}{
		{name: "YAML", accept: "application/yaml", callers: 1},
		{name: "YAML", accept: "application/yaml", callers: 4},
		{name: "Tables", accept: table, callers: 50},
	} {
		if _, err := b.serveAfresh(ctx, pathsState, k); err != nil {
			return err
		}
		outcome, err := sendAtOnce(ctx, format.callers, b.user.getter(benchViews, "Accept", format.accept))
		if err != nil {
			return err
		}
		report(fmt.Sprintf("%d objects as %s, %d at once", k.objects, format.name, format.callers), "%v; %s", outcome, b.memory())
	}
	return nil
}

func (b *bench) largeTargets(ctx context.Context) error {
	k := ordinaryKind("Boulder", b.options.sized(200))
	k.settingBytes = 1_000_000 / k.settings
	startUp, err := b.serveAfresh(ctx, autoState, k)
	if err != nil {
		return err
	}
	if err := b.user.send(ctx, http.MethodGet, benchViews, ""); err != nil {
		return err
	}
	report(fmt.Sprintf("%d targets of 1 MB", k.objects), "start-up %.1f s; after a consistent list %s", startUp.Seconds(), b.memory())
	return nil
}

// unsyncedLists measures what consistent lists cost kube-apiserver. What it allocates is steadier than its resident memory,
// which depends on when it last collected.
func (b *bench) unsyncedLists(ctx context.Context) error {
	k := smallKind("Seed", b.options.sized(50_000))
	if err := b.serve(ctx, pathsState, k); err != nil {
		return err
	}
	const allocated = "go_memstats_alloc_bytes_total"
	for _, callers := range []int{3, 50, 3, 50} {
		if err := b.admin.send(ctx, http.MethodGet, "/debug/pprof/heap?gc=1", ""); err != nil {
			return err
		}
		before, beforeErr := b.kubeAPIServerMetrics(ctx)
		outcome, requests, err := b.countedBurst(ctx, callers, b.user.getter(benchViews+onlyUnsynced))
		after, afterErr := b.kubeAPIServerMetrics(ctx)
		if err := errors.Join(beforeErr, err, afterErr); err != nil {
			return err
		}
		report(fmt.Sprintf("%d lists of the unsynced of %d objects", callers, k.objects),
			"%v; %.0f upstream requests; kube-apiserver allocated %s, and its peak so far is %s", outcome, requests,
			mebibytes(after.sum(allocated)-before.sum(allocated)), mebibytes(processBytes(b.cluster.APIServer.PID(), "VmHWM")))
	}
	return nil
}

// countedBurst is sendAtOnce, with the number of upstream requests that it took.
func (b *bench) countedBurst(ctx context.Context, callers int, request work) (burst, float64, error) {
	before, beforeErr := b.upstreamRequests(ctx)
	outcome, err := sendAtOnce(ctx, callers, request)
	after, afterErr := b.upstreamRequests(ctx)
	return outcome, after - before, errors.Join(beforeErr, err, afterErr)
}
