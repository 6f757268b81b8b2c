// Command bench is `make bench`. It measures the server through a real kube-apiserver, as an ordinary user, beside what
// that user would do without it. docs/performance.md explains the method.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"
)

// section is one part of a run, which can be selected by its name.
type section struct {
	name    string
	measure func(*bench, context.Context) error
}

// stages are the sections that share a control plane. Each stage gets a new one, so that the kinds of one stage do not
// slow down the next.
var stages = [][]section{
	{
		{name: "get", measure: (*bench).gets},
		{name: "list", measure: (*bench).lists},
		{name: "rules", measure: (*bench).rules},
		{name: "patch", measure: (*bench).patches},
		{name: "condition", measure: (*bench).ownedCondition},
		{name: "admission", measure: (*bench).admission},
		{name: "watch", measure: (*bench).watches},
	},
	{
		{name: "cluster", measure: (*bench).wholeCluster},
		{name: "crowd", measure: (*bench).crowd},
		{name: "rebind", measure: (*bench).rebind},
		{name: "faults", measure: (*bench).faults},
		{name: "kinds", measure: (*bench).mostKinds},
	},
	{
		{name: "unsynced", measure: (*bench).unsyncedLists},
		{name: "formats", measure: (*bench).formats},
		{name: "scale", measure: (*bench).scale},
		{name: "large", measure: (*bench).largeTargets},
	},
	{
		{name: "million", measure: (*bench).million},
	},
}

type options struct {
	short bool
	only  []string
	hold  time.Duration
}

// sized returns a number of kinds, objects or samples for this run.
func (o options) sized(full int) int {
	if o.short {
		return max(full/10, 2)
	}
	return full
}

func main() {
	var names []string
	for _, s := range slices.Concat(stages...) {
		names = append(names, s.name)
	}
	o := options{only: names}
	flag.BoolVar(&o.short, "short", false, "a tenth of the kinds, objects and samples; its ratios are not those of a full run")
	flag.DurationVar(&o.hold, "hold", 0, "keep each control plane for this long after its sections, for profiling")
	flag.Func("only", "the sections to run, with commas between them: "+strings.Join(names, ", "), func(value string) error {
		o.only = strings.Split(value, ",")
		for _, name := range o.only {
			if !slices.Contains(names, name) {
				return fmt.Errorf("there is no section %q", name)
			}
		}
		return nil
	})
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, o)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(ctx context.Context, o options) error {
	for _, stage := range stages {
		selected := slices.DeleteFunc(slices.Clone(stage), func(s section) bool { return !slices.Contains(o.only, s.name) })
		if len(selected) == 0 {
			continue
		}
		if err := runStage(ctx, o, selected); err != nil {
			return err
		}
	}
	progress("done")
	return nil
}
