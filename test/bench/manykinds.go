package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/syncstate/syncstate/internal/shared/binding"
)

const (
	kindsPerGroup  = 10
	teams          = 20
	ackSuffix      = ".services.k8s.aws"
	noFileBindings = "syncConfigs: []\n"
)

// manyKinds returns the first kinds of a large cluster, and bindings for those that `bind --all` does not suit.
// Of each ten, five are Crossplane's, one is ACK's, two fall to the generic rule, one has CEL and one has paths.
// The first 300 have 100 objects each, and the others none, as most of a provider's kinds do.
func (b *bench) manyKinds(count int) (kinds []kind, bindings string) {
	var manifests strings.Builder
	for i := range count {
		k := ordinaryKind(fmt.Sprint("Kind", i), 0)
		k.namespaces = teams
		if i < b.options.sized(300) {
			k.objects = 100
		}
		service := fmt.Sprint("service", i/(10*kindsPerGroup))
		switch place := i % 10; {
		case place < 5:
			k.group = fmt.Sprintf("%s-%d.aws.upbound.io", service, place)
		case place == 5:
			k.group, k.category = service+ackSuffix, "ack"
		default:
			k.group, k.category = fmt.Sprintf("%s-%d.example.com", service, place), "example"
		}
		switch i % 10 {
		case 8:
			manifests.WriteString(bindingOf(k, celState))
		case 9:
			manifests.WriteString(bindingOf(k, pathsState) + writeRoleOf(k))
		}
		kinds = append(kinds, k)
	}
	return kinds, manifests.String()
}

func bindingOf(k kind, state string) string {
	return fmt.Sprintf(`---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata: {name: %s}
spec: {resource: {group: %s, kind: %s}, state: %s}
`, k.resource(), k.group, k.name, state)
}

func writeRoleOf(k kind) string {
	return fmt.Sprintf(`---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: %s, labels: {syncstate.dev/aggregate-to-server: "true"}}
rules: [{apiGroups: [%[1]s], resources: ["*"], verbs: [get, list, watch, patch]}]
`, k.group)
}

// serveManyKinds covers the cluster as its administrator would, and returns the custom kinds and how many kinds are bound.
func (b *bench) serveManyKinds(ctx context.Context, count int) (kinds []kind, bound int, err error) {
	kinds, bindings := b.manyKinds(count)
	if !b.created[kinds[count-1].resource()] {
		if err := errors.Join(b.createTeams(ctx), b.create(ctx, kinds...)); err != nil {
			return nil, 0, err
		}
		if err := b.bindAll(ctx, kinds, bindings); err != nil {
			return nil, 0, err
		}
	}
	m, err := b.serverMetrics(ctx)
	return kinds, len(m.byResource("syncstate_feed_healthy")), err
}

func (b *bench) createTeams(ctx context.Context) error {
	var namespaces strings.Builder
	for i := range teams {
		fmt.Fprintf(&namespaces, "---\napiVersion: v1\nkind: Namespace\nmetadata: {name: %s}\n", teamNamespace(i))
	}
	return b.apply(ctx, namespaces.String())
}

func (b *bench) bindAll(ctx context.Context, kinds []kind, ownBindings string) error {
	progress("binding %d custom kinds", len(kinds))
	if b.server == nil {
		if _, err := b.restart(ctx, noFileBindings, "", nil); err != nil {
			return err
		}
	}
	var everything string
	// Discovery follows new CRDs after a moment.
	if err := eventually(ctx, func(ctx context.Context) (err error) {
		everything, err = b.kubectl(ctx, b.cluster.Kubeconfig, "syncstate", "bind", "--all")
		for _, k := range kinds {
			if err == nil && !strings.Contains(everything, k.plural()) {
				err = fmt.Errorf("`bind --all` leaves out %s", k.resource())
			}
		}
		return err
	}); err != nil {
		return err
	}
	if err := b.apply(ctx, everything+ownBindings); err != nil {
		return err
	}
	if err := b.awaitLoaded(ctx, kinds); err != nil {
		return err
	}
	return eventually(ctx, func(ctx context.Context) error { return b.user.send(ctx, http.MethodGet, allViews, "") })
}

// mostKinds measures a server with as many kinds as it can bind.
func (b *bench) mostKinds(ctx context.Context) error {
	some, bound, err := b.serveManyKinds(ctx, b.options.sized(600))
	if err != nil {
		return err
	}
	builtIn := bound - len(some)
	kinds, bound, err := b.serveManyKinds(ctx, b.options.sized(binding.MaxBindings)-builtIn)
	if err != nil {
		return err
	}
	if err := b.reportIdleServer(ctx, kinds, bound); err != nil {
		return err
	}
	times, err := latencies(ctx, 3, 1, b.user.getter(allViews+onlyUnsynced+"&resourceVersion=0"), b.user.getter(allViews+onlyUnsynced))
	if err != nil {
		return err
	}
	report(fmt.Sprintf("the unsynced of %d kinds", bound), "%v from the cache, %v consistent", times[0], times[1])
	return b.reportBurst(ctx, "50 consistent lists", 50, bound, b.user.getter(allViews+onlyUnsynced))
}

// reportIdleServer starts a new server, and leaves it alone for a while.
func (b *bench) reportIdleServer(ctx context.Context, kinds []kind, bound int) error {
	const idleTime = 10 * time.Second
	startUp, err := b.restart(ctx, noFileBindings, "", kinds)
	if err != nil {
		return err
	}
	before := cpuSeconds(b.server.PID())
	pause(ctx, idleTime)
	report(fmt.Sprintf("%d bound kinds, %d objects", bound, totalObjects(kinds)), "start-up %.1f s; idle at %.3f cores; %s",
		startUp.Seconds(), (cpuSeconds(b.server.PID())-before)/idleTime.Seconds(), b.memory())
	return nil
}
