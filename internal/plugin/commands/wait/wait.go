// Package wait is `kubectl syncstate wait`. Its decisions are made by gate, a state machine without clock or network, which
// runner drives.
package wait

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/source"
	"github.com/syncstate/syncstate/internal/shared/wait/pods"
)

// The values of --for and of -o.
const (
	forSync     = "sync"
	forDelete   = "delete"
	formatJSON  = "json"
	formatJUnit = "junit"
)

type options struct {
	selection cli.SelectionFlags
	source    source.Flags
	rules     rules
	diagnosis pods.Options

	goal, format       string
	timeout, stableFor time.Duration
}

// NewCommand returns the wait command.
func NewCommand(env *cli.Env) *cobra.Command {
	o := &options{}
	command := &cobra.Command{
		Use:   "wait (KIND [NAME...] | KIND/NAME... | -f FILE | -l SELECTOR | -A)",
		Short: "Wait until the current generation of each object is synced",
		Long: `Wait until the current generation of each object is synced, and the pods of each workload are ready and staying up.
It needs no server. What cannot be judged is named as unverified, and fails the wait only with --strict.

Exit codes: 0 synced, 2 a sync failed, 3 timeout, 4 nothing to wait for, 5 unverified with --strict, 1 anything else.`,
		Example: `  # Gate a pipeline on everything in a manifest
  kubectl apply -f app.yaml && kubectl syncstate wait -f app.yaml --timeout 10m --fail-fast

  # Gate a Helm release, with a report for the CI system
  helm get manifest shop | kubectl syncstate wait -f - -o junit > rollout.xml

  # Wait until something is gone
  kubectl syncstate wait namespace/preview-42 --for=delete`,
		ValidArgsFunction: env.CompleteObjects,
		RunE: func(command *cobra.Command, args []string) error {
			if command.Flags().Changed("stable-for") {
				o.diagnosis.StableFor = &o.stableFor
			}
			o.rules.graceIsDefault = !command.Flags().Changed("error-grace")
			return run(command.Context(), env, args, o)
		},
	}
	o.selection.AddTo(command)
	o.source.AddTo(command)
	flags := command.Flags()
	flags.DurationVar(&o.timeout, "timeout", 5*time.Minute, "How long to wait. 0 looks once.")
	flags.StringVar(&o.goal, "for", forSync, "What to wait for: sync or delete.")
	flags.BoolVar(&o.rules.awaitCreation, "await-creation", false, "Wait for objects and kinds that do not exist yet.")
	flags.Int64Var(&o.rules.generation, "generation", 0, "For one object: wait for at least this generation, instead of the current one.")
	flags.BoolVar(&o.rules.strict, "strict", false, "Exit with 5 if anything is unverified.")
	flags.BoolVar(&o.rules.throughErrors, "through-errors", false, "Keep waiting when a sync fails.")
	flags.DurationVar(&o.rules.errorGrace, "error-grace", 10*time.Second, "How long an error that is not final must stand to end the wait.")
	flags.DurationVar(&o.stableFor, "stable-for", 0,
		"How long every pod must have been up. If unset, 5s for a container that has no readiness probe or has restarted.")
	flags.BoolVar(&o.rules.failFast, "fail-fast", false,
		"End the wait when a container keeps crashing, or its image or configuration is wrong.")
	flags.Int32Var(&o.diagnosis.MaxRestarts, "max-restarts", pods.DefaultMaxRestarts, "With --fail-fast: the restarts that end the wait.")
	flags.StringVarP(&o.format, "output", "o", "", "Print a report, json or junit, on standard output, and the progress on standard error.")
	for flag, values := range map[string][]string{"for": {forSync, forDelete}, "output": {formatJSON, formatJUnit}} {
		cobra.CheckErr(command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
	}
	return command
}

func (o *options) complete(args []string) error {
	o.rules.forDeletion, o.rules.lookOnce = o.goal == forDelete, o.timeout == 0
	o.diagnosis.ErrorGrace = o.rules.errorGrace
	switch {
	case len(args) == 0 && !o.selection.HasManifests() && o.selection.Labels == "" && !o.selection.AllNamespaces:
		return errors.New("say what to wait for: KIND/NAME, KIND, -f, -l or -A")
	case slices.Contains(args, ""):
		return errors.New("an argument is empty: check the variables in the command")
	case o.timeout < 0, o.rules.generation < 0, o.rules.errorGrace < 0, o.stableFor < 0, o.diagnosis.MaxRestarts < 0:
		return errors.New("--timeout, --generation, --error-grace, --stable-for and --max-restarts cannot be negative")
	case o.goal != forSync && o.goal != forDelete:
		return fmt.Errorf("--for is %q, and must be sync or delete", o.goal)
	case o.rules.forDeletion && (o.rules.awaitCreation || o.rules.generation > 0):
		return errors.New("--for=delete goes with neither --await-creation nor --generation: leave one out")
	case !slices.Contains([]string{"", formatJSON, formatJUnit}, o.format):
		return fmt.Errorf("--output is %q, and must be json or junit", o.format)
	}
	return o.source.CheckStandardInput(&o.selection)
}

func run(ctx context.Context, env *cli.Env, args []string, o *options) error {
	if err := o.complete(args); err != nil {
		return err
	}
	progressOut := env.Out
	if o.format != "" {
		progressOut = env.ErrOut
	}
	r := &runner{env: env, options: o, progress: newProgress(progressOut), started: time.Now()}
	exit := r.run(ctx, args)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err := r.newReport(exit).write(env.Out, o.format); err != nil {
		return err
	}
	if exit != nil {
		return exit
	}
	return nil
}
