// Command soak is `make soak`: it keeps two replicas busy while they, kube-apiserver, etcd and the bindings are
// disrupted, and then checks every answer against etcd's history. docs/consistency.md explains the method.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/syncstate/syncstate/hack/cluster"
	"github.com/syncstate/syncstate/test/soak/audit"
)

const (
	// maxOperations keeps the journals, which are in memory, to a few GiB.
	maxOperations = 1_000_000
	// examplesPerProblem is how many violations of each problem are printed.
	examplesPerProblem = 5
)

func main() {
	seed := flag.Uint64("seed", 1, "chooses the disruptions and each client's requests; how they interleave is up to the machine")
	operations := flag.Int64("operations", 100_000, "how many checked operations to make at least; every disruption occurs at least once")
	timeout := flag.Duration("timeout", 30*time.Minute, "when to give up")
	flag.Parse()
	if *operations < 1 || *operations > maxOperations || *timeout <= 0 || flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "-operations must be from 1 to %d and -timeout positive, and there are no arguments\n", maxOperations)
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	ctx, cancel := context.WithTimeout(ctx, *timeout)
	s := &soak{seed: *seed, operations: *operations, started: time.Now(), recorder: newRecorder(), absent: map[*audit.Resource]bool{}}
	err := s.run(ctx)
	cancel()
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "FAILED:", err)
		os.Exit(1)
	}
}

func (s *soak) run(ctx context.Context) error {
	dir, err := os.MkdirTemp("", "syncstate-soak-")
	if err != nil {
		return err
	}
	s.progress("starting the control plane in %s, with seed %d", dir, s.seed)
	// Compaction would discard the history that answers are checked against.
	s.cluster, err = cluster.StartWith(ctx, dir, cluster.Options{APIServerArgs: []string{"--etcd-compaction-interval=0"}})
	if err != nil {
		return err
	}
	defer s.cluster.Stop()
	if err := s.prepare(ctx); err != nil {
		return err
	}
	// What was recorded before a failure is checked too, since it may show the cause.
	loadErr := s.load(ctx)
	_, historyErr := s.endTimeline(context.WithoutCancel(ctx))
	s.cluster.Stop()
	s.progress("checking the answers")
	s.recorder.printCounts()
	if err := errors.Join(loadErr, historyErr, s.audit(), s.cluster.DataRaces()); err != nil {
		return fmt.Errorf("%w\nthe cluster's logs are in %s", err, dir)
	}
	s.progress("passed: no lost write, no gap in a watch, no stale or false view, and no kind missing without a Warning")
	return os.RemoveAll(dir)
}

func (s *soak) audit() error {
	counts := map[audit.Problem]int{}
	for i, t := range s.timelines {
		if t.history == nil {
			continue
		}
		for _, violation := range audit.Check(t.history, t.journal) {
			counts[violation.Problem]++
			if counts[violation.Problem] <= examplesPerProblem {
				fmt.Printf("after %d restores, a %s: %s\n", i, violation.Problem, violation.Message)
			}
		}
	}
	if len(counts) > 0 {
		return fmt.Errorf("there were violations: %v", counts)
	}
	return nil
}
