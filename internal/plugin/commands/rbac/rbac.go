// Package rbac is `kubectl syncstate rbac`.
package rbac

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/printer"
)

type options struct {
	writer, allNamespaces bool
	reporter              string
}

// NewCommand returns the rbac command.
func NewCommand(env *cli.Env) *cobra.Command {
	o := &options{}
	command := &cobra.Command{
		Use:   "rbac (KIND [NAME...] | KIND/NAME...) [--writer] [--reporter NAME]",
		Short: "Print a Role that reads, or also writes, the sync state of one kind",
		Example: `  kubectl syncstate rbac toys --writer -n demo | kubectl apply -f -
  kubectl create rolebinding agent -n demo --role toys.example.com-syncstate-writer --serviceaccount demo:agent
  kubectl syncstate rbac pods --reporter lb --writer -A`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: env.CompleteObjects,
		RunE:              func(command *cobra.Command, args []string) error { return o.run(command.Context(), env, args) },
	}
	command.Flags().BoolVar(&o.writer, "writer", false, "Allow writes too.")
	command.Flags().BoolVarP(&o.allNamespaces, "all-namespaces", "A", false, "Print a ClusterRole.")
	cli.AddReporterFlag(command, &o.reporter)
	return command
}

func (o *options) run(ctx context.Context, env *cli.Env, args []string) error {
	if err := env.Connect(); err != nil {
		return err
	}
	selectors, err := env.ArgumentSelectors(args, o.reporter)
	if err != nil {
		return err
	}
	grant := Grant{Resource: selectors[0].Resource, Writer: o.writer}
	if !o.allNamespaces {
		grant.Namespace = selectors[0].Namespace
	}
	for _, selector := range selectors {
		if selector.Resource != grant.Resource {
			return errors.New("a role is printed for one kind and one reporter: run the command once for each")
		}
		if selector.Name != "" {
			grant.Names = append(grant.Names, selector.Name)
		}
	}
	if o.writer {
		WarnIfUnwritable(ctx, env, grant.Resource)
	}
	return printer.PrintManifests(env.Out, nil, grant.Role())
}
