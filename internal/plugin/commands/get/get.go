// Package get is `kubectl syncstate get`.
package get

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/listing"
	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/graph"
	"github.com/syncstate/syncstate/internal/shared/wait/pods"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

type options struct {
	selection               cli.SelectionFlags
	source                  cli.SourceFlags
	output                  *printer.Output
	unsynced, watch, cached bool
	olderThan               time.Duration
}

// NewCommand returns the get command.
func NewCommand(env *cli.Env) *cobra.Command {
	o := &options{}
	command := &cobra.Command{
		Use:   "get [KIND [NAME...] | KIND/NAME... | -f FILE]",
		Short: "Show sync states, failures first",
		Long: `Show sync states, failures first. With no kind, it shows every kind that reports a state, and says what it
did not cover. If something cannot be read, the rest is shown and the exit code is 1.`,
		Example: `  # What in this cluster is not synced?
  kubectl syncstate get -A --unsynced

  # What has been stuck for a quarter of an hour?
  kubectl syncstate get -A --older-than 15m

  # Follow one object
  kubectl syncstate get deploy/web -w`,
		ValidArgsFunction: env.CompleteObjects,
		RunE:              func(command *cobra.Command, args []string) error { return run(command.Context(), env, args, o) },
	}
	o.selection.AddTo(command)
	o.source.AddTo(command)
	o.output = printer.NewOutput(command, env.Out)
	flags := command.Flags()
	flags.BoolVar(&o.unsynced, "unsynced", false, "Leave out what is synced.")
	flags.DurationVar(&o.olderThan, "older-than", 0, "Show only what has been unsynced for at least this long.")
	flags.BoolVar(&o.cached, "cached", false, "Answer from caches, which is faster and may be a moment behind.")
	flags.BoolVarP(&o.watch, "watch", "w", false, "Go on to print each change. Where watching is forbidden, poll.")
	return command
}

func (o *options) complete() error {
	switch {
	case o.olderThan < 0:
		return errors.New("--older-than cannot be negative")
	case o.olderThan > 0 && o.watch:
		return errors.New("--older-than is about one moment: leave it out, or leave out --watch")
	}
	o.unsynced = o.unsynced || o.olderThan > 0
	return errors.Join(o.output.Complete(), o.source.CheckStandardInput(&o.selection))
}

func run(ctx context.Context, env *cli.Env, args []string, o *options) error {
	if err := o.complete(); err != nil {
		return err
	}
	selection, err := env.ReadSelection(ctx, args, &o.selection)
	if err != nil {
		return err
	}
	// The server can leave out what is synced, but then nothing counts it or sees it change.
	onlyUnsynced := o.unsynced && !o.watch && len(args) == 0 && !o.selection.HasManifests()
	reader, err := o.source.NewReader(ctx, env, read.Options{Cached: o.cached, Unsynced: onlyUnsynced})
	if err != nil {
		return err
	}
	plan, err := reader.Plan(ctx, selection.Items)
	if err != nil {
		return err
	}
	if len(selection.Items) == 0 {
		env.Warn("the manifests select no object")
	}
	o.output.Table.WithNamespace = o.selection.AllNamespaces ||
		slices.ContainsFunc(plan.Scopes, func(s *decide.Scope) bool { return s.Namespace != plan.Scopes[0].Namespace })

	result := listing.New(plan, selection, o.selection.HasManifests())
	if o.watch {
		return watch(ctx, env, plan, result, o)
	}
	for _, update := range plan.ReadAll(ctx) {
		result.Add(update)
	}
	if len(result.States) == 0 && result.Err() != nil {
		result.PrintCoverage(env.ErrOut)
		return result.Err()
	}
	oneObject := !o.selection.HasManifests() && len(selection.Items) == 1 && selection.Items[0].Name != "" && len(result.States) == 1
	shown := o.shown(result.States)
	var notes []string
	if o.output.IsTable() {
		// The inspector's watches end with the command.
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		inspector := pods.NewInspector(ctx, reader.Client, reader.Follower, reader.Clock, pods.Options{ClusterWide: o.selection.AllNamespaces})
		if o.unsynced && len(args) == 0 && !o.selection.HasManifests() {
			var folded []v1alpha1.SyncState
			shown, folded = fold(inspector.Explain(ctx), shown)
			result.States, notes = without(result.States, folded), describeFolded(folded)
		}
		notes = append(notes, describeWarnings(ctx, graph.New(reader, inspector), shown)...)
	}
	if err := o.output.Print(shown, !oneObject); err != nil {
		return err
	}
	if onlyUnsynced {
		o.output.PrintUnsyncedCount(result.States)
	} else {
		o.output.PrintCount(result.States)
	}
	for _, note := range notes {
		fmt.Fprintln(env.ErrOut, note)
	}
	result.PrintCoverage(env.ErrOut)
	return result.Err()
}

// shown returns the states that the flags leave, failures first.
func (o *options) shown(states []v1alpha1.SyncState) []v1alpha1.SyncState {
	shown := slices.DeleteFunc(slices.Clone(states), func(state v1alpha1.SyncState) bool {
		tooRecent := o.olderThan > 0 && time.Since(views.Synced(&state).LastTransitionTime.Time) < o.olderThan
		return tooRecent || o.unsynced && printer.SeverityOf(&state) == printer.Synced
	})
	printer.SortFailuresFirst(shown)
	return shown
}
