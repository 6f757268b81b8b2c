// Package preview is `kubectl syncstate preview`.
package preview

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/resource"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/manifest"
	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/kinds"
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
	sources, err := cli.ReadBindings(ctx, env.In, o.bindings)
	if err != nil {
		return err
	}
	objects, err := manifest.Read(ctx, env.In, o.files)
	if err != nil {
		return err
	}

	p := &previewer{env: env, sources: sources}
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
		return errors.Join(append(errs, errors.New("no object was previewed: pass at least one, as `kubectl get -o yaml` prints it"))...)
	}
	if len(sources) > 0 && !p.used {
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
	// used says that some binding covers the kind of some object.
	used bool
}

// views returns an object's own sync state, and then those of its reporters.
func (p *previewer) views(object manifest.Object) ([]v1alpha1.SyncState, error) {
	key := catalog.KindOf(object.Unstructured)
	kind := &kinds.Kind{
		GVR: object.GroupVersionKind().GroupVersion().WithResource(catalog.Plural(key.Kind)), Kind: key.Kind, Categories: key.Categories,
	}
	selected := binding.Select(p.sources, key, object.GetNamespace())
	if len(selected) == 0 || selected[0].Spec.Reporter != "" {
		// No source stands for the built-in rule.
		selected = slices.Insert(selected, 0, nil)
	}
	var views []v1alpha1.SyncState
	for _, bound := range selected {
		if bound != nil && !p.applies(bound, object) {
			continue
		}
		viewKind := binding.ViewKind(kind, bound)
		record, err := offline.Project(object.Unstructured, viewKind.Projector)
		if err != nil {
			return nil, err
		}
		views = append(views, viewKind.View(record))
	}
	return views, nil
}

// applies reports whether the binding of an object's kind gives it a view, and warns of what may surprise.
func (p *previewer) applies(bound *binding.Source, object manifest.Object) bool {
	p.used = true
	if !bound.Selects(object.GetLabels()) {
		p.env.Warn(fmt.Sprintf("some objects are outside the labelSelector of %s, so they get no view from it", bound))
		return false
	}
	if wanted, got := bound.Spec.Resource.Version, object.GroupVersionKind().Version; wanted != "" && wanted != got {
		p.env.Warn(fmt.Sprintf("%s is for version %s, and some objects are %s: the server would have them converted first", bound, wanted, got))
	}
	return true
}
