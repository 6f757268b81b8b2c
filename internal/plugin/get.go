package plugin

import (
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

type getOptions struct {
	selectionFlags
	output          *output
	unsynced, watch bool
}

func (p *plugin) getCommand() *cobra.Command {
	o := &getOptions{}
	command := &cobra.Command{
		Use:   "get [KIND [NAME...] | KIND/NAME... | -f FILE]",
		Short: "Show sync states, trouble first",
		Long:  "Show sync states, trouble first. If any part of them cannot be read, the rest is shown and the exit code is 1.",
		Example: `  # What in this cluster is not synced?
  kubectl syncstate get -A --unsynced

  # Follow one object
  kubectl syncstate get toy/robot -w`,
		ValidArgsFunction: p.completeObjects,
		RunE:              func(command *cobra.Command, args []string) error { return p.get(command.Context(), args, o) },
	}
	o.addTo(command)
	o.output = newOutput(command, p.Out)
	command.Flags().BoolVar(&o.unsynced, "unsynced", false, "Leave out what is synced.")
	command.Flags().BoolVarP(&o.watch, "watch", "w", false, "Go on to print each change. Where watching is forbidden, poll.")
	return command
}

func (p *plugin) get(ctx context.Context, args []string, o *getOptions) error {
	if err := o.output.complete(); err != nil {
		return err
	}
	selectors, err := p.selectors(ctx, args, &o.selectionFlags)
	if err != nil {
		return err
	}
	lists, fetchErr := p.fetchAll(ctx, selectors)
	all := itemsOf(lists)
	if fetchErr != nil && len(all) == 0 {
		return fetchErr
	}
	sortTroubleFirst(all)
	shown := all
	if o.unsynced {
		shown = slices.DeleteFunc(slices.Clone(all), func(state v1alpha1.SyncState) bool { return severityOf(&state) == synced })
	}

	o.output.table.withNamespace = o.allNamespaces || slices.ContainsFunc(selectors, func(s selector) bool { return s.namespace != selectors[0].namespace })
	oneObject := !o.hasManifests() && len(selectors) == 1 && selectors[0].name != ""
	if err := o.output.print(shown, !oneObject && !o.watch); err != nil {
		return err
	}
	if o.watch && fetchErr == nil {
		return errors.Join(p.followAll(ctx, selectors, lists, o), p.refusePartialList())
	}
	o.output.printCount(all)
	return errors.Join(fetchErr, p.refusePartialList())
}
