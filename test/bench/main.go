// Command bench is `make bench`: it measures the server beside direct access to the targets, in one run,
// through kube-apiserver, as an ordinary user. docs/performance.md explains the method.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"runtime"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/syncstate/syncstate/hack/cluster"
)

// sizes say how much a run does.
type sizes struct {
	objects, manyObjects int
	pairs, rounds, turns int
}

var (
	full  = sizes{objects: 10_000, manyObjects: 100_000, pairs: 2000, rounds: 7, turns: 90}
	short = sizes{objects: 1000, manyObjects: 10_000, pairs: 300, rounds: 3, turns: 10}
)

func main() {
	isShort := flag.Bool("short", false, "a tenth of the objects and fewer samples; its ratios are not those of a full run")
	only := flag.String("only", "", "a regular expression for the parts to run: get, patch, list, kubectl, watch, scale")
	profiles := flag.String("profiles", "", "a folder for the server's CPU and heap profile of each part")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	b := &bench{sizes: full, profiles: *profiles, started: time.Now()}
	if *isShort {
		b.sizes = short
	}
	err := b.run(ctx, *only)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

type bench struct {
	sizes
	profiles string
	started  time.Time

	cluster *cluster.Cluster
	server  *cluster.Replica
	user    *caller
	// writes makes each write differ from what is stored.
	writes atomic.Int64
	report report
}

func (b *bench) progress(format string, args ...any) {
	fmt.Fprintf(os.Stderr, "[%4.0fs] %s\n", time.Since(b.started).Seconds(), fmt.Sprintf(format, args...))
}

func (b *bench) run(ctx context.Context, only string) error {
	wanted, err := regexp.Compile(only)
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "syncstate-bench-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	b.progress("starting the control plane; a full run takes about 17 minutes on two cores, a short one 2")
	if b.cluster, err = cluster.Start(ctx, dir); err != nil {
		return err
	}
	defer b.cluster.Stop()
	if err := b.prepare(ctx); err != nil {
		return err
	}

	for _, part := range []struct {
		name    string
		measure func(context.Context) error
	}{{"get", b.gets}, {"patch", b.patches}, {"list", b.lists}, {"kubectl", b.tables}, {"watch", b.watches}, {"scale", b.scale}} {
		if !wanted.MatchString(part.name) {
			continue
		}
		b.progress("measuring %s", part.name)
		saveProfiles := b.profile(ctx, part.name)
		if err := errors.Join(part.measure(ctx), saveProfiles()); err != nil {
			return fmt.Errorf("%s: %w", part.name, err)
		}
	}

	version, err := b.cluster.Client.Discovery().ServerVersion()
	if err != nil {
		return err
	}
	fmt.Printf("\nKubernetes %s, %s, %d cores, %d objects\n\n", version, runtime.Version(), runtime.NumCPU(), b.objects)
	return b.report.print(os.Stdout, b.sizes == full)
}

// profile records the first seconds of a part.
func (b *bench) profile(ctx context.Context, part string) (save func() error) {
	var group errgroup.Group
	fetch := func(kind, path string) error {
		data, err := b.server.Get(ctx, path)
		return errors.Join(err, os.WriteFile(filepath.Join(b.profiles, part+"-"+kind+".pprof"), []byte(data), 0o600))
	}
	if b.profiles == "" {
		return group.Wait
	}
	if part != "scale" {
		group.Go(func() error { return fetch("cpu", "/debug/pprof/profile?seconds=15") })
	}
	return func() error { return errors.Join(group.Wait(), fetch("heap", "/debug/pprof/heap?gc=1")) }
}
