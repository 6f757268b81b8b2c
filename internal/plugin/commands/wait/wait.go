// Package wait is `kubectl syncstate wait`. It turns flags into a gate, and the gate's result into text and an exit code.
package wait

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/pods"
	"github.com/syncstate/syncstate/pkg/gate"
)

// The values of --for that are not kubectl's alone.
const forSync, forDelete = "sync", "delete"

type options struct {
	gate.Options
	flags     *pflag.FlagSet
	selection cli.SelectionFlags
	source    cli.SourceFlags

	goal, format, revision string
	exclude, reports       []string
	awaitCreation          bool
	generation             int64
}

// NewCommand returns the wait command.
func NewCommand(env *cli.Env) *cobra.Command {
	o := &options{selection: cli.SelectionFlags{Compare: true}}
	command := &cobra.Command{
		Use:   "wait (KIND [NAME...] | KIND/NAME... | -f FILE | -k DIR | --release NAME | --revision REV | -l SELECTOR | -A)",
		Short: "Wait until a change is live",
		Long: `Wait until a change is live: each object is what its manifest says and is synced, each deployer has synced your commit,
and the pods beneath them are ready and staying up. It needs no server. An object that cannot prove its sync is named as
unverified, and fails the wait only with --strict.

Exit codes: 0 live, 2 a sync failed, 3 timeout, 4 nothing to wait for, 5 something may not be read or, with --strict, is
unverified, 6 another change has replaced yours, 1 anything else, such as a cluster that cannot be read.`,
		Example: `  # A manifest, a Helm release, a commit
  kubectl apply -k prod && kubectl syncstate wait -k prod
  helm upgrade --install shop ./chart && kubectl syncstate wait --release shop
  git push && kubectl syncstate wait application/shop -n argocd

  # A commit in every cluster that deploys it, with a summary for the CI system
  kubectl syncstate wait --revision HEAD -A --contexts 'prod-*' --fail-fast --report summary.md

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
	flags.StringVar(&o.goal, "for", forSync, "What to wait for: sync, delete, create, condition=NAME[=STATUS] or jsonpath={PATH}[=VALUE].")
	flags.StringVar(&o.revision, "revision", "",
		"A commit, a name in this clone, a digest or a chart version. By default, the tracked branch as this clone last saw it; any turns that off.")
	flags.BoolVar(&o.Refresh, "refresh", false, "Ask each deployer and its sources to fetch now.")
	flags.BoolVar(&o.Shallow, "shallow", false, "Leave out what deployers have applied, and the workloads that operators' objects own.")
	flags.StringSliceVar(&o.exclude, "exclude", nil, "Leave out a KIND, or one KIND/NAME. It can be repeated.")
	flags.BoolVar(&o.awaitCreation, "await-creation", false, "Wait for objects and kinds that do not exist yet.")
	flags.Int64Var(&o.generation, "generation", 0, "For one object: wait for at least this generation, instead of the current one.")
	flags.BoolVar(&o.Strict, "strict", false, "Exit with 5 if anything is unverified or was not checked.")
	flags.BoolVar(&o.ThroughErrors, "through-errors", false, "Keep waiting when a sync fails.")
	flags.BoolVar(&o.Drained, "drained", false, "Also wait until each workload's old pods are gone.")
	flags.BoolVar(&o.FailFast, "fail-fast", false, "End the wait when a container keeps crashing, or its image or configuration is wrong.")
	o.ErrorGrace = flags.Duration("error-grace", decide.DefaultErrorGrace, "How long an error that is not final must stand to end the wait.")
	o.StableFor = flags.Duration("stable-for", 0, "How long every pod must have been ready. If unset, every container must have run for 5s, or longer after a crash.")
	o.MaxRestarts = flags.Int32("max-restarts", pods.DefaultMaxRestarts, "With --fail-fast: the restarts that end the wait.")
	flags.BoolVar(&o.FollowLogs, "follow-logs", false, "Stream the logs of the Jobs and hooks that are waited for.")
	flags.StringVarP(&o.format, "output", "o", "", "Print a report, json or junit, on standard output, and the progress on standard error.")
	flags.StringArrayVar(&o.reports, "report", nil, "Also write a report to a file: .json, .xml for JUnit, or .md. It can be repeated.")
	for flag, values := range map[string][]string{"for": {forSync, forDelete, "create"}, "output": {formatJSON, formatJUnit}} {
		cobra.CheckErr(command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
	}
	return command
}

func (o *options) validate(args []string) error {
	namesRevision := o.revision != "" && o.revision != gate.AnyRevision
	switch {
	case len(args) == 0 && !o.selection.HasManifests() && o.selection.Labels == "" && !o.selection.AllNamespaces && !namesRevision:
		return errors.New("say what to wait for: KIND/NAME, KIND, -f, -k, --release, --revision, -l or -A")
	case slices.Contains(args, ""), o.flags.Changed("revision") && o.revision == "":
		return errors.New("an argument is empty: check the variables in the command")
	case o.generation < 0:
		return errors.New("--generation cannot be negative")
	case o.goal != forSync && (namesRevision || o.generation > 0 || o.selection.Release != "" || o.Refresh):
		return errors.New("--revision, --generation, --release and --refresh are about a sync: leave them out, or leave out --for")
	case o.selection.Release != "" && (namesRevision || o.generation > 0):
		return errors.New("--release waits for the release's latest revision: leave out --revision and --generation")
	case o.goal == forDelete && o.awaitCreation:
		return errors.New("--for=delete does not go with --await-creation: leave one out")
	case !slices.Contains([]string{"", formatJSON, formatJUnit}, o.format):
		return fmt.Errorf("--output is %q, and must be json or junit", o.format)
	}
	return o.source.CheckStandardInput(&o.selection)
}

func (o *options) complete(env *cli.Env, args []string) (err error) {
	if err := o.validate(args); err != nil {
		return err
	}
	if o.goal != forSync && o.goal != forDelete {
		if o.Until, err = gate.ParseUntil(o.goal); err != nil {
			return fmt.Errorf("--for: %w", err)
		}
		o.awaitCreation = o.awaitCreation || o.Until.IsCreation()
	}
	for _, word := range o.exclude {
		items, err := cli.ParseArguments([]string{word}, "")
		if err != nil {
			return fmt.Errorf("--exclude: %w", err)
		}
		o.Exclude = append(o.Exclude, items...)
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
	if flags := o.podFlags(); o.goal != forSync && flags != "" {
		env.Warn(flags + " cannot act with --for=" + o.goal)
	}
	// As with kubectl wait, a manifest then only names the objects.
	o.selection.Compare = o.selection.Compare && (o.goal == forSync || o.flags.Changed("compare"))
	o.LookOnce, o.Source, o.Clone = o.Timeout == 0, o.source.Source, "."
	o.IgnoredFields, o.IgnoreReleaseContent = o.selection.IgnoredFields, !o.selection.Compare
	return nil
}
