// Package get is `kubectl syncstate get`.
package get

import (
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

type getOptions struct {
	cli.SelectionFlags
	output          *printer.Output
	unsynced, watch bool
}

// NewCommand returns the get command.
func NewCommand(env *cli.Env) *cobra.Command {
	o := &getOptions{}
	command := &cobra.Command{
		Use:   "get [KIND [NAME...] | KIND/NAME... | -f FILE]",
		Short: "Show sync states, trouble first",
		Long:  "Show sync states, trouble first. If any part of them cannot be read, the rest is shown and the exit code is 1.",
		Example: `  # What in this cluster is not synced?
  kubectl syncstate get -A --unsynced

  # Follow one object
  kubectl syncstate get toy/robot -w`,
		ValidArgsFunction: env.CompleteObjects,
		RunE:              func(command *cobra.Command, args []string) error { return run(command.Context(), env, args, o) },
	}
	o.AddTo(command)
	o.output = printer.NewOutput(command, env.Out)
	command.Flags().BoolVar(&o.unsynced, "unsynced", false, "Leave out what is synced.")
	command.Flags().BoolVarP(&o.watch, "watch", "w", false, "Go on to print each change. Where watching is forbidden, poll.")
	return command
}

func run(ctx context.Context, env *cli.Env, args []string, o *getOptions) error {
	if err := o.output.Complete(); err != nil {
		return err
	}
	selectors, err := env.Selectors(ctx, args, &o.SelectionFlags)
	if err != nil {
		return err
	}
	lists, fetchErr := env.FetchAll(ctx, selectors)
	all := cli.ItemsOf(lists)
	if fetchErr != nil && len(all) == 0 {
		return fetchErr
	}
	printer.SortTroubleFirst(all)
	shown := all
	if o.unsynced {
		shown = slices.DeleteFunc(slices.Clone(all), func(state v1alpha1.SyncState) bool { return printer.SeverityOf(&state) == printer.Synced })
	}

	o.output.Table.WithNamespace = o.AllNamespaces || slices.ContainsFunc(selectors, func(s cli.Selector) bool { return s.Namespace != selectors[0].Namespace })
	oneObject := !o.HasManifests() && len(selectors) == 1 && selectors[0].Name != ""
	if err := o.output.Print(shown, !oneObject && !o.watch); err != nil {
		return err
	}
	if o.watch && fetchErr == nil {
		return errors.Join(followAll(ctx, env, selectors, lists, o), env.RefusePartialList())
	}
	o.output.PrintCount(all)
	return errors.Join(fetchErr, env.RefusePartialList())
}
