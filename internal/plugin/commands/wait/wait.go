// Package wait is `kubectl syncstate wait`. It turns flags into a gate, and the gate's result into text and an exit code.
package wait

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/pods"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/gate"
)

// The values of --for and of -o.
const (
	forSync     = "sync"
	forDelete   = "delete"
	formatJSON  = "json"
	formatJUnit = "junit"
)

type options struct {
	gate.Options
	flags     *pflag.FlagSet
	selection cli.SelectionFlags
	source    cli.SourceFlags

	goal, format  string
	exclude       []string
	awaitCreation bool
	generation    int64
}

// NewCommand returns the wait command.
func NewCommand(env *cli.Env) *cobra.Command {
	o := &options{}
	command := &cobra.Command{
		Use:   "wait (KIND [NAME...] | KIND/NAME... | -f FILE | -l SELECTOR | -A)",
		Short: "Wait until the current generation of each object is synced",
		Long: `Wait until the current generation of each object is synced, and the pods of each workload are ready and staying up.
It needs no server. An object that cannot prove its sync is named as unverified, and fails the wait only with --strict.

Exit codes: 0 synced, 2 a sync failed, 3 timeout, 4 nothing to wait for, 5 something may not be read or, with --strict, is
unverified, 1 anything else, such as a cluster that cannot be read.`,
		Example: `  # Gate a pipeline on everything in a manifest
  kubectl apply -f app.yaml && kubectl syncstate wait -f app.yaml --timeout 10m --fail-fast

  # Gate a Helm release, with a report for the CI system
  helm get manifest shop | kubectl syncstate wait -f - -o junit > rollout.xml

  # Wait until something is gone
  kubectl syncstate wait namespace/preview-42 --for=delete`,
		ValidArgsFunction: env.CompleteObjects,
		RunE:              func(command *cobra.Command, args []string) error { return o.run(command.Context(), env, args) },
	}
	o.selection.AddTo(command)
	o.source.AddTo(command)
	flags := command.Flags()
	o.flags, o.LogLines = flags, cli.AddLogLinesFlag(command)
	flags.DurationVar(&o.Timeout, "timeout", gate.DefaultTimeout, "How long to wait. 0 looks once.")
	flags.StringVar(&o.goal, "for", forSync, "What to wait for: sync or delete.")
	flags.StringSliceVar(&o.exclude, "exclude", nil, "Leave out a KIND, or one KIND/NAME. It can be repeated.")
	flags.BoolVar(&o.awaitCreation, "await-creation", false, "Wait for objects and kinds that do not exist yet.")
	flags.Int64Var(&o.generation, "generation", 0, "For one object: wait for at least this generation, instead of the current one.")
	flags.BoolVar(&o.Strict, "strict", false, "Exit with 5 if anything is unverified or was not checked.")
	flags.BoolVar(&o.ThroughErrors, "through-errors", false, "Keep waiting when a sync fails.")
	flags.BoolVar(&o.Drained, "drained", false, "Also wait until each workload's old pods are gone.")
	flags.BoolVar(&o.FailFast, "fail-fast", false, "End the wait when a container keeps crashing, or its image or configuration is wrong.")
	o.ErrorGrace = flags.Duration("error-grace", decide.DefaultErrorGrace, "How long an error that is not final must stand to end the wait.")
	o.StableFor = flags.Duration("stable-for", 0, "How long every pod must have been ready. If unset, every container must have run for 5s.")
	o.MaxRestarts = flags.Int32("max-restarts", pods.DefaultMaxRestarts, "With --fail-fast: the restarts that end the wait.")
	flags.StringVarP(&o.format, "output", "o", "", "Print a report, json or junit, on standard output, and the progress on standard error.")
	for flag, values := range map[string][]string{"for": {forSync, forDelete}, "output": {formatJSON, formatJUnit}} {
		cobra.CheckErr(command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
	}
	return command
}

func (o *options) complete(env *cli.Env, args []string) error {
	switch {
	case len(args) == 0 && !o.selection.HasManifests() && o.selection.Labels == "" && !o.selection.AllNamespaces:
		return errors.New("say what to wait for: KIND/NAME, KIND, -f, -l or -A")
	case slices.Contains(args, ""):
		return errors.New("an argument is empty: check the variables in the command")
	case o.generation < 0:
		return errors.New("--generation cannot be negative")
	case o.goal != forSync && o.goal != forDelete:
		return fmt.Errorf("--for is %q, and must be sync or delete", o.goal)
	case o.goal == forDelete && (o.awaitCreation || o.generation > 0):
		return errors.New("--for=delete goes with neither --await-creation nor --generation: leave one out")
	case !slices.Contains([]string{"", formatJSON, formatJUnit}, o.format):
		return fmt.Errorf("--output is %q, and must be json or junit", o.format)
	}
	if !o.flags.Changed("error-grace") {
		o.ErrorGrace = nil
	}
	if !o.flags.Changed("stable-for") {
		o.StableFor = nil
	}
	if o.flags.Changed("max-restarts") && !o.FailFast {
		env.Warn("--max-restarts cannot act without --fail-fast")
	}
	if flags := o.podFlags(); o.goal == forDelete && flags != "" {
		env.Warn(flags + " cannot act with --for=delete")
	}
	o.LookOnce, o.Source, o.OnWarning = o.Timeout == 0, o.source.Source, env.Warn
	return o.source.CheckStandardInput(&o.selection)
}

func (o *options) run(ctx context.Context, env *cli.Env, args []string) error {
	if err := o.complete(env, args); err != nil {
		return err
	}
	progressOut := env.Out
	if o.format != "" {
		progressOut = env.ErrOut
	}
	progress := newProgress(progressOut)
	o.OnProgress = progress.show
	ending := &ending{options: o, result: &gate.Result{}}
	g, err := o.newGate(ctx, env, args, ending)
	// The time starts once the manifests have been read, which can take as long as the command that pipes them in.
	ending.started = time.Now()
	if err != nil {
		ending.result.Verdict, ending.result.Problems = gate.Aborted, []error{err}
	} else {
		// The result says all that the error would.
		ending.result, _ = g.Wait(ctx)
	}
	ending.interrupted = ctx.Err() != nil && ending.result.Verdict == gate.Aborted
	exit := ending.exit()
	progress.finish(ending, exit == nil)
	if err := ending.report(exit).write(env.Out, o.format); err != nil || exit == nil {
		return err
	}
	return exit
}

// newGate reads the command's files. It sends no request.
func (o *options) newGate(ctx context.Context, env *cli.Env, args []string, ending *ending) (*gate.Gate, error) {
	selection, err := env.ReadSelection(ctx, args, &o.selection)
	if err != nil {
		return nil, err
	}
	if o.generation > 0 && len(selection.Items) > 1 {
		return nil, errors.New("--generation is for one object: name just one")
	}
	ending.unnamedHooks = selection.UnnamedHooks
	bindings, err := o.source.ReadBindings(ctx, env)
	if err != nil {
		return nil, err
	}
	for _, source := range bindings {
		o.Bindings = append(o.Bindings, configv1alpha1.SyncStateBinding{ObjectMeta: metav1.ObjectMeta{Name: source.Name}, Spec: source.Spec})
	}
	for _, word := range o.exclude {
		items, err := cli.ParseArguments([]string{word}, "")
		if err != nil {
			return nil, fmt.Errorf("--exclude: %w", err)
		}
		o.Exclude = append(o.Exclude, items...)
	}
	g, err := gate.New(map[string]*rest.Config{"": env.Config}, o.Options)
	if err != nil {
		return nil, err
	}
	for i := range selection.Items {
		o.completeExpectation(&selection.Items[i].Expect)
	}
	return g, g.Add(selection.Items...)
}

func (o *options) completeExpectation(expect *gate.Expect) {
	expect.Generation, expect.Deleted = o.generation, o.goal == forDelete
	switch {
	case expect.Presence != gate.Required:
	case o.awaitCreation:
		expect.Presence = gate.Awaited
	case expect.Deleted && o.selection.HasManifests():
		// A manifest's kind may have gone with its CRD. In an argument, an unknown kind is more likely a typo.
		expect.Presence = gate.Optional
	}
}
