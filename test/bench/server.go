package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/syncstate/syncstate/hack/cluster"
)

// The states of bindings. Every kind's status can be read with each of them.
const (
	pathsState = `{type: status, verbosity: detail, statusConfig: {generationPath: syncStatus.lastSyncedGeneration,
  phasePath: syncStatus.phase, detailPath: syncStatus.detail}}`
	celState = `{type: cel, celConfig: {observedGeneration: 'self.?status.?syncStatus.?lastSyncedGeneration',
  phase: 'self.?status.?conditions.orValue([]).exists(c, c.type == "Ready" && c.status == "True") ? "Finished" : "Progressing"',
  detail: 'self.?status.?syncStatus.?detail'}}`
	autoState           = `{type: auto}`
	ownedConditionState = `{type: ownedCondition, ownedConditionConfig: {type: example.com/Registered}}`
)

// configFor returns a config file that binds the kinds.
func configFor(state string, kinds ...kind) string {
	var config strings.Builder
	config.WriteString("syncConfigs:\n")
	for _, k := range kinds {
		fmt.Fprintf(&config, "- {id: %s, resource: {group: %s, kind: %s}, state: %s}\n", k.plural(), k.group, k.name, state)
	}
	return config.String()
}

// serve creates the kinds, and binds them alone unless the running server does just that.
func (b *bench) serve(ctx context.Context, state string, kinds ...kind) error {
	if b.serverConfig == configFor(state, kinds...) {
		return nil
	}
	_, err := b.serveAfresh(ctx, state, kinds...)
	return err
}

// serveAfresh is serve with a new server, whose peak memory is thus that of one section. It returns the start-up time.
func (b *bench) serveAfresh(ctx context.Context, state string, kinds ...kind) (time.Duration, error) {
	if err := b.create(ctx, kinds...); err != nil {
		return 0, err
	}
	return b.restart(ctx, configFor(state, kinds...), "", kinds)
}

// restart replaces the server, and times the new one until it has loaded the kinds. upstream is a proxy's URL, or empty.
func (b *bench) restart(ctx context.Context, config, upstream string, kinds []kind) (time.Duration, error) {
	if err := os.WriteFile(b.configFile(), []byte(config), 0o600); err != nil {
		return 0, err
	}
	if b.server != nil {
		b.server.Kill()
	}
	started := time.Now()
	server, err := b.cluster.StartReplica(ctx, cluster.ReplicaOptions{
		Address: b.address, Upstream: upstream, Args: []string{"--config=" + b.configFile(), "--profiling"},
	})
	if err != nil {
		return 0, err
	}
	b.server, b.serverConfig = server, config
	if err := b.awaitLoaded(ctx, kinds); err != nil {
		return 0, err
	}
	took := time.Since(started)
	return took, b.server.AwaitAggregation(ctx)
}

func (b *bench) configFile() string { return filepath.Join(b.cluster.Dir, "config.yaml") }

// awaitLoaded waits until the server holds every object of the kinds.
func (b *bench) awaitLoaded(ctx context.Context, kinds []kind) error {
	return eventually(ctx, func(ctx context.Context) error {
		metrics, err := b.serverMetrics(ctx)
		if err != nil {
			return err
		}
		healthy, objects := metrics.byResource("syncstate_feed_healthy"), metrics.byResource("syncstate_objects")
		for _, k := range kinds {
			if healthy[k.resource()] != 1 || int(objects[k.resource()]) != k.objects {
				return fmt.Errorf("the server has not loaded %s: it holds %.0f of %d objects", k.resource(), objects[k.resource()], k.objects)
			}
		}
		return nil
	})
}

// eventually repeats a check until it passes.
func eventually(ctx context.Context, check func(context.Context) error) error {
	var last error
	backoff := wait.Backoff{Duration: 50 * time.Millisecond, Factor: 1.2, Steps: 100, Cap: 2 * time.Second}
	ctx, cancel := context.WithTimeout(ctx, 10*time.Minute)
	defer cancel()
	for ctx.Err() == nil {
		last = check(ctx)
		if last == nil {
			return nil
		}
		pause(ctx, backoff.Step())
	}
	return fmt.Errorf("%w: %w", ctx.Err(), last)
}
