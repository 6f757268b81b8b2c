package main

import (
	"context"
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/syncstate/syncstate/hack/cluster"
)

//go:embed manifests.yaml
var manifests string

// kind is one of the two kinds in manifests.yaml.
type kind struct {
	name, plural string
	// settings is how many entries a spec has.
	settings int
}

var (
	widgets = kind{"Widget", "widgets", 32}
	crumbs  = kind{"Crumb", "crumbs", 1}
)

const (
	namespace = "bench"
	ourRoot   = "/apis/syncstate.dev/v1alpha1/namespaces/" + namespace
	ourList   = ourRoot + "/syncstates"
)

func (k kind) directList() string {
	return "/apis/bench.example.com/v1/namespaces/" + namespace + "/" + k.plural
}
func (k kind) direct(i int) string { return fmt.Sprintf("%s/object-%06d", k.directList(), i) }
func (k kind) ours(i int) string {
	return fmt.Sprintf("%s/%s.bench.example.com/object-%06d/syncstate", ourRoot, k.plural, i)
}

func (b *bench) prepare(ctx context.Context) error {
	address, err := cluster.FreeAddress()
	if err != nil {
		return err
	}
	if err := b.cluster.Install(ctx, address.Port); err != nil {
		return err
	}
	if _, err := b.cluster.Kubectl(ctx, manifests, "apply", "-f", "-"); err != nil {
		return err
	}
	config, err := b.cluster.ServiceAccount(ctx, namespace, "user")
	if err != nil {
		return err
	}
	if b.user, err = newCaller(config, filepath.Join(b.cluster.Dir, "user.kubeconfig")); err != nil {
		return err
	}
	if _, err := b.cluster.Kubectl(ctx, "", "wait", "--for=jsonpath={.rules[0]}", "clusterrole/syncstate-targets", "--timeout=2m"); err != nil {
		return err
	}
	if err := b.create(ctx, widgets, 0, b.objects); err != nil {
		return err
	}
	b.server = &cluster.Replica{Address: address}
	took, err := b.restart(ctx, widgets, b.objects)
	if err != nil {
		return err
	}
	sample, err := b.user.body(ctx, widgets.direct(0))
	b.report.note("start-up to the first complete list of %d objects of %d bytes: %.1f s, then %s", b.objects, len(sample), took.Seconds(), b.memory(ctx))
	return err
}

// create makes objects as a deployment tool would, and marks them synced as their controller would.
func (b *bench) create(ctx context.Context, k kind, from, to int) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(32)
	for i := from; i < to; i++ {
		if i%(max(to/10, 1)) == 0 {
			b.progress("creating %s: %d of %d", k.plural, i, to)
		}
		group.Go(func() error {
			settings := map[string]string{}
			for j := range k.settings {
				settings[fmt.Sprintf("setting-%02d", j)] = fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, i, j)))
			}
			spec, err := json.Marshal(settings)
			if err != nil {
				return err
			}
			object := fmt.Sprintf(`{"apiVersion":"bench.example.com/v1","kind":%q,"metadata":{"name":"object-%06d","labels":{"app":"app-%d","tier":"back"}},"spec":{"settings":%s},%s}`, k.name, i, i%100, spec, syncedStatus)
			if err := b.user.send(ctx, http.MethodPost, k.directList(), object); err != nil || k == crumbs {
				return err
			}
			return b.user.send(ctx, http.MethodPatch, k.direct(i)+"/status", "{"+syncedStatus+"}")
		})
	}
	return group.Wait()
}

const syncedStatus = `"status":{"syncStatus":{"lastSyncedGeneration":1,"phase":"Finished","detail":""}}`

// restart starts a new server with one kind bound, and times it until it has listed every object.
func (b *bench) restart(ctx context.Context, k kind, objects int) (time.Duration, error) {
	config := filepath.Join(b.cluster.Dir, "config.yaml")
	if err := os.WriteFile(config, fmt.Appendf(nil, `syncConfigs: [{id: bench, resource: {group: bench.example.com, kind: %s}, state: {type: status, verbosity: detail,
		statusConfig: {generationPath: syncStatus.lastSyncedGeneration, phasePath: syncStatus.phase, detailPath: syncStatus.detail}}}]`, k.name), 0o600); err != nil {
		return 0, err
	}
	if b.server.Process != nil {
		b.server.Kill()
	}
	started := time.Now()
	var err error
	if b.server, err = b.cluster.StartReplica(ctx, cluster.ReplicaOptions{Address: b.server.Address, Args: []string{"--config=" + config, "--profiling"}}); err != nil {
		return 0, err
	}
	var list []byte
	if wait.PollUntilContextTimeout(ctx, 50*time.Millisecond, 5*time.Minute, true, func(ctx context.Context) (bool, error) {
		list, err = b.user.body(ctx, ourList+"?resourceVersion=0")
		return err == nil, nil
	}) != nil {
		return 0, fmt.Errorf("the server never listed: %w", err)
	}
	took := time.Since(started)
	if listed := strings.Count(string(list), `"type":"Synced"`); listed != objects {
		return 0, fmt.Errorf("the first list held %d of %d objects", listed, objects)
	}
	return took, b.server.AwaitAggregation(ctx)
}
