// Package rbac is `kubectl syncstate rbac`.
package rbac

import (
	"cmp"
	"context"
	"errors"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/resource"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/manifest"
	"github.com/syncstate/syncstate/internal/plugin/printer"
)

const waitRoleName = "syncstate-wait"

type options struct {
	writer, allNamespaces bool
	reporter, name        string
	files                 resource.FilenameOptions
}

// NewCommand returns the rbac command.
func NewCommand(env *cli.Env) *cobra.Command {
	o := &options{}
	command := &cobra.Command{
		Use:   "rbac (KIND [NAME...] | KIND/NAME... | -f FILE | -k FOLDER)",
		Short: "Print a Role for the sync state of one kind, or the roles that a wait for a manifest needs",
		Example: `  # All that a pipeline needs to wait for a manifest
  kubectl syncstate rbac -f app.yaml -n shop | kubectl apply -f -

  # What an agent needs to report on Toys
  kubectl syncstate rbac toys --writer -n demo | kubectl apply -f -
  kubectl create rolebinding agent -n demo --role toys.example.com-syncstate-writer --serviceaccount demo:agent
  kubectl syncstate rbac pods --reporter lb --writer -A`,
		ValidArgsFunction: env.CompleteObjects,
		RunE:              func(command *cobra.Command, args []string) error { return o.run(command.Context(), env, args) },
	}
	command.Flags().BoolVar(&o.writer, "writer", false, "Allow writes too.")
	command.Flags().BoolVarP(&o.allNamespaces, "all-namespaces", "A", false, "Print a ClusterRole.")
	command.Flags().StringSliceVarP(&o.files.Filenames, "filename", "f", nil, "Manifests: files, folders, URLs, or - for standard input.")
	command.Flags().BoolVarP(&o.files.Recursive, "recursive", "R", false, "Read the folders of -f recursively.")
	command.Flags().StringVarP(&o.files.Kustomize, "kustomize", "k", "", "A kustomization.")
	command.Flags().StringVar(&o.name, "name", "", "The name of the roles. For a manifest the default is "+waitRoleName+".")
	cli.AddReporterFlag(command, &o.reporter)
	return command
}

func (o *options) run(ctx context.Context, env *cli.Env, args []string) error {
	switch hasManifests := len(o.files.Filenames) > 0 || o.files.Kustomize != ""; {
	case hasManifests == (len(args) > 0):
		return errors.New("say what the role is for: either a KIND, or a manifest with -f or -k")
	case hasManifests && (o.writer || o.allNamespaces || o.reporter != ""):
		return errors.New("--writer, --reporter and -A are for one KIND: leave them out with -f and -k")
	}
	if err := env.Connect(); err != nil {
		return err
	}
	if len(args) > 0 {
		return o.printForKind(ctx, env, args)
	}
	objects, err := manifest.Read(ctx, env.In, o.files)
	if err != nil {
		return err
	}
	needed, err := permissionsFor(ctx, env, objects)
	if err != nil {
		return err
	}
	return printer.PrintManifests(env.Out, nil, needed.roles(cmp.Or(o.name, waitRoleName))...)
}

func (o *options) printForKind(ctx context.Context, env *cli.Env, args []string) error {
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
	role := grant.Role()
	role.Name = cmp.Or(o.name, role.Name)
	return printer.PrintManifests(env.Out, nil, role)
}
