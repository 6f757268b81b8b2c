// Command gatebench is `make gatebench`: the time and the requests that a wait for synced objects takes, beside kstatus's
// watcher. Each contender is a process that starts with a manifest and no cache, as it would in a pipeline.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"text/tabwriter"
	"time"

	"github.com/syncstate/syncstate/hack/cluster"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
)

// maxRunTime ends a run that hangs.
const maxRunTime = 15 * time.Minute

func main() {
	objects := flag.Int("objects", 1000, "how many objects to wait for")
	rounds := flag.Int("rounds", 9, "how often each contender is timed")
	kstatusManifest := flag.String("kstatus", "", "be the kstatus contender: wait for this manifest's objects in the cluster of $KUBECONFIG")
	whyPods := flag.Int("why", 0, "measure `why -A` in a cluster with this many pods, in place of a wait")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	ctx, cancel := context.WithTimeout(ctx, maxRunTime)
	var err error
	switch {
	case *kstatusManifest != "":
		err = waitWithKstatus(ctx, *kstatusManifest)
	case *whyPods > 0:
		err = runWhy(ctx, *whyPods, max(*rounds, 1))
	default:
		err = run(ctx, max(*objects, 1), max(*rounds, 1))
	}
	cancel()
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

type contender struct {
	name    string
	command []string
	times   []time.Duration
	peak    int64
}

func (c *contender) run(ctx context.Context, environment []string) (time.Duration, error) {
	command := exec.CommandContext(ctx, c.command[0], c.command[1:]...)
	command.Env = environment
	started := time.Now()
	if output, err := command.CombinedOutput(); err != nil {
		return 0, fmt.Errorf("%s: %w\n%.2000s", c.name, err, output)
	}
	c.peak = max(c.peak, peakBytes(command.ProcessState))
	return time.Since(started), nil
}

func run(ctx context.Context, objects, rounds int) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "syncstate-gatebench-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	plane, err := cluster.Start(ctx, dir)
	if err != nil {
		return err
	}
	defer plane.Stop()
	f, err := newFixture(ctx, plane, objects)
	if err != nil {
		return err
	}
	defer f.counter.Close()

	wait := []string{filepath.Join(plane.Root, "bin", "kubectl-syncstate"), "wait", "--strict", "-f", f.manifest}
	contenders := []*contender{
		{name: "wait -f", command: wait},
		{name: "wait -f --source=server", command: append(slices.Clone(wait), "--source=server")},
		{name: "wait -f --compare=false --source=server", command: append(slices.Clone(wait), "--compare=false", "--source=server")},
		{name: "wait -f --compare=false --source=local", command: append(slices.Clone(wait), "--compare=false", "--source=local")},
		{name: "kstatus's watcher", command: []string{self, "-kstatus", f.manifest}},
	}
	// They take turns, so that a busy moment of the machine costs each the same.
	for range rounds {
		for _, c := range contenders {
			elapsed, err := c.run(ctx, plane.Env(f.kubeconfig))
			if err != nil {
				return err
			}
			c.times = append(c.times, elapsed)
		}
	}

	fmt.Printf("%d synced objects, %d rounds, %d cores\n\n", objects, rounds, runtime.NumCPU())
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "CONTENDER\tMEDIAN\tSLOWEST\tREQUESTS\tMEMORY")
	for _, c := range contenders {
		f.requests.Store(0)
		if _, err := c.run(ctx, plane.Env(f.countedKubeconfig)); err != nil {
			return err
		}
		slices.Sort(c.times)
		fmt.Fprintf(table, "%s\t%.2f s\t%.2f s\t%d\t%d MiB\n",
			c.name, c.times[rounds/2].Seconds(), c.times[rounds-1].Seconds(), f.requests.Load(), c.peak>>20)
	}
	err = table.Flush()
	// The wait for the verdict has a Deployment and a Service too, which must fit under the limit.
	if objects+2 <= decide.MaxObjects {
		err = errors.Join(err, f.measureVerdict(ctx, plane, rounds))
	}
	return errors.Join(err, f.measureContexts(ctx, plane, rounds))
}
