// Package get is `kubectl syncstate get`.
package get

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/listing"
	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/graph"
	"github.com/syncstate/syncstate/internal/shared/wait/pods"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

type options struct {
	selection               cli.SelectionFlags
	source                  cli.SourceFlags
	output                  *printer.Output
	unsynced, watch, cached bool
	olderThan               time.Duration
	onlyUnsynced            bool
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

// answer is one context's.
type answer struct {
	*listing.Listing
	shown []v1alpha1.SyncState
	notes []string
	// isOneObject says that one was named, and that it has one view.
	isOneObject bool
}

func run(ctx context.Context, env *cli.Env, args []string, o *options) error {
	if err := o.complete(); err != nil {
		return err
	}
	envs, err := env.InContexts(o.selection.Contexts)
	if err != nil {
		return err
	}
	// The server can leave out what is synced, but then nothing counts it or sees it change.
	o.onlyUnsynced = o.unsynced && !o.watch && len(args) == 0 && !o.selection.HasManifests()
	answers := make([]*answer, len(envs))
	err = cli.InEach(envs, func(i int, env *cli.Env) (err error) {
		answers[i], err = o.read(ctx, env, args)
		return err
	})
	var all, shown []v1alpha1.SyncState
	answered := slices.DeleteFunc(slices.Clone(answers), func(a *answer) bool { return a == nil })
	for _, a := range answered {
		all, shown = append(all, a.States...), append(shown, a.shown...)
	}
	if len(answered) > 0 && (len(all) > 0 || err == nil) {
		printer.SortFailuresFirst(shown)
		if err := o.output.Print(shown, len(o.selection.Contexts) > 0 || !answered[0].isOneObject); err != nil {
			return err
		}
		if o.onlyUnsynced {
			o.output.PrintUnsyncedCount(all)
		} else {
			o.output.PrintCount(all)
		}
	}
	for i, a := range answers {
		if a != nil {
			var notes strings.Builder
			for _, note := range a.notes {
				fmt.Fprintln(&notes, note)
			}
			a.PrintCoverage(&notes)
			fmt.Fprint(env.ErrOut, envs[i].Prefixed(notes.String()))
		}
	}
	return err
}

// read may return an answer beside an error. For a watch it returns none, and only when that ends.
func (o *options) read(ctx context.Context, env *cli.Env, args []string) (*answer, error) {
	selection, err := env.ReadSelection(ctx, args, &o.selection)
	if err != nil {
		return nil, err
	}
	reading := o.selection.ReadOptions()
	reading.Cached, reading.Unsynced = o.cached, o.onlyUnsynced
	reader, err := o.source.NewReader(ctx, env, reading)
	if err != nil {
		return nil, err
	}
	plan, err := env.Plan(ctx, reader, selection.Items)
	if err != nil {
		return nil, err
	}
	if len(selection.Items) == 0 {
		env.Warn("the manifests select no object")
	}
	if o.selection.AllNamespaces || slices.ContainsFunc(plan.Scopes, func(s *decide.Scope) bool { return s.Namespace != plan.Scopes[0].Namespace }) {
		o.output.ShowNamespaces()
	}
	a := &answer{Listing: listing.New(plan, selection, o.selection.HasManifests())}
	if o.watch {
		return nil, watch(ctx, env, plan, a.Listing, o)
	}
	for _, update := range plan.ReadAll(ctx) {
		a.Add(update)
	}
	a.isOneObject = !o.selection.HasManifests() && len(selection.Items) == 1 && selection.Items[0].Name != "" && len(a.States) == 1
	a.shown = o.shown(a.States)
	if o.output.IsTable() && len(a.States) > 0 {
		// The inspector's watches end with the command.
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		inspector := pods.NewInspector(ctx, reader.Client, reader.Follower, reader.Clock, pods.Options{ClusterWide: o.selection.AllNamespaces})
		if o.unsynced && len(args) == 0 && !o.selection.HasManifests() {
			var folded []v1alpha1.SyncState
			a.shown, folded = fold(inspector.Explain(ctx), a.shown)
			a.States, a.notes = without(a.States, folded), describeFolded(folded)
		}
		a.notes = append(a.notes, describeWarnings(ctx, graph.New(reader, inspector), a.shown)...)
	}
	a.shown = printer.InContext(env.Context, a.shown...)
	return a, a.Err()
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
