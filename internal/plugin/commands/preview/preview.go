// Package preview is `kubectl syncstate preview`.
package preview

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/cli-runtime/pkg/resource"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/manifest"
	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/internal/plugin/source"
	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/offline"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

type options struct {
	output   *printer.Output
	bindings []string
	files    resource.FilenameOptions
}

// NewCommand returns the preview command.
func NewCommand(env *cli.Env) *cobra.Command {
	o := &options{}
	command := &cobra.Command{
		Use:   "preview -f OBJECTS [--binding FILE]...",
		Short: "Show the sync states of objects in files, with no cluster",
		Long: `Show the sync states of objects in files, through the server's own code and with no cluster.

An object is judged by the binding that covers it, or else by the catalog or the generic rule. Without a cluster, paths
are not checked against a schema, the resource is inferred from the kind, and an object without a namespace is taken
for cluster-scoped.`,
		Example: `  kubectl get deployments -A -o yaml | kubectl syncstate preview -f -
  kubectl syncstate preview --binding binding.yaml -f samples/`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return run(command.Context(), env, o) },
	}
	o.output = printer.NewOutput(command, env.Out)
	flags := command.Flags()
	flags.StringArrayVar(&o.bindings, "binding", nil, "A file of SyncStateBindings, or a --config file of the server. It can be repeated.")
	flags.StringSliceVarP(&o.files.Filenames, "filename", "f", nil, "The objects: a file, a folder, or - for standard input.")
	flags.BoolVarP(&o.files.Recursive, "recursive", "R", false, "Read the folders within -f too.")
	flags.StringVarP(&o.files.Kustomize, "kustomize", "k", "", "The folder of a kustomization, in place of -f.")
	command.MarkFlagsOneRequired("filename", "kustomize")
	return command
}

func run(ctx context.Context, env *cli.Env, o *options) error {
	if err := o.output.Complete(); err != nil {
		return err
	}
	if slices.Contains(o.bindings, "-") && slices.Contains(o.files.Filenames, "-") {
		return errors.New("--binding and -f cannot both read standard input: put one of them into a file")
	}
	sources, err := source.ReadBindings(ctx, env.In, o.bindings)
	if err != nil {
		return err
	}
	objects, err := manifest.Read(ctx, env.In, o.files)
	if err != nil {
		return err
	}

	p := &previewer{env: env, sources: sources, used: sets.New[*binding.Source]()}
	var states []v1alpha1.SyncState
	var errs []error
	for i, object := range objects {
		if object.GetName() == "" {
			object.SetName(fmt.Sprintf("unnamed-%d", i+1))
		}
		views, err := p.views(object)
		if err != nil {
			errs = append(errs, fmt.Errorf("%s: %s %s: %w", object.Source, object.GetKind(), object.GetName(), err))
		}
		states = append(states, views...)
	}
	if len(states) == 0 {
		return errors.Join(append(errs, errors.New("no object was previewed: pass objects as `kubectl get -o yaml` prints them"))...)
	}
	if len(sources) > 0 && len(p.used) == 0 {
		env.Warn("no binding covers any of the objects, so the built-in rules were used: check each binding's group and kind")
	}

	o.output.Table.WithNamespace = slices.ContainsFunc(states, func(state v1alpha1.SyncState) bool { return state.Namespace != "" })
	if err := o.output.Print(states, true); err != nil {
		return err
	}
	o.output.PrintCount(states)
	return errors.Join(errs...)
}

type previewer struct {
	env     *cli.Env
	sources []*binding.Source
	used    sets.Set[*binding.Source]
}

// views returns an object's own sync state, and then those of its reporters.
func (p *previewer) views(object manifest.Object) ([]v1alpha1.SyncState, error) {
	kind := catalog.KindOf(object.Unstructured)
	selected := binding.Select(p.sources, kind, object.GetNamespace())
	var rules []offline.Rule
	if len(selected) == 0 || selected[0].Spec.Reporter != "" {
		rules = append(rules, offline.CatalogRule(object.Unstructured))
	}
	for _, bound := range selected {
		if !bound.Selects(object.GetLabels()) {
			p.env.Warn(fmt.Sprintf("some objects are outside the labelSelector of %s, so they get no view from it", bound))
			continue
		}
		p.used.Insert(bound)
		if version := bound.Spec.Resource.Version; version != "" && version != kind.Version {
			p.env.Warn(fmt.Sprintf("%s is for version %s, and some objects are %s: the server would have them converted first",
				bound, version, kind.Version))
		}
		rules = append(rules, offline.Rule{Projector: bound.ProjectorFor(kind), Reporter: bound.Spec.Reporter, Writable: bound.WhyReadOnly() == ""})
	}

	var views []v1alpha1.SyncState
	for _, rule := range rules {
		view, err := offline.View(object.Unstructured, rule)
		if err != nil {
			return nil, err
		}
		views = append(views, *view)
	}
	return views, nil
}
