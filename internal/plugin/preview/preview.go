// Package preview is `kubectl syncstate preview`.
package preview

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/syncstate/syncstate/internal/binding"
	"github.com/syncstate/syncstate/internal/catalog"
	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/internal/projection"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

type previewOptions struct {
	output  *printer.Output
	binding string
	files   []string
}

// NewCommand returns the preview command.
func NewCommand(env *cli.Env) *cobra.Command {
	o := &previewOptions{}
	command := &cobra.Command{
		Use:   "preview --binding FILE -f OBJECTS",
		Short: "Show the sync states that a binding would give, with no cluster",
		Long: `Show the sync states that a binding would give, through the server's own code and with no cluster.

Without a cluster the paths are not checked against a schema, the plural is guessed from the kind, and
an object without a namespace is taken for cluster-scoped.`,
		Example: `  kubectl get deployments -A -o yaml | kubectl syncstate preview --binding artifacts/bindings/kubernetes.yaml -f -`,
		Args:    cobra.NoArgs,
		RunE:    func(*cobra.Command, []string) error { return run(env, o) },
	}
	o.output = printer.NewOutput(command, env.Out)
	command.Flags().StringVar(&o.binding, "binding", "", "A file of SyncStateBindings, or a --config file of the server.")
	command.Flags().StringSliceVarP(&o.files, "filename", "f", nil, "The objects, as YAML or JSON, or - for standard input.")
	cobra.CheckErr(errors.Join(command.MarkFlagRequired("binding"), command.MarkFlagRequired("filename")))
	return command
}

func run(env *cli.Env, o *previewOptions) error {
	if err := o.output.Complete(); err != nil {
		return err
	}
	sources, err := readBindings(env, o.binding)
	if err != nil {
		return err
	}
	var states []v1alpha1.SyncState
	var faults []error
	for _, name := range o.files {
		data, err := readFile(env, name)
		if err != nil {
			return err
		}
		objects, err := decodeObjects(name, data)
		if err != nil {
			return err
		}
		for i, object := range objects {
			if state, err := project(env, sources, object, i+1); err != nil {
				faults = append(faults, fmt.Errorf("%s: object %d: %w", name, i+1, err))
			} else if state != nil {
				states = append(states, *state)
			}
		}
	}
	if len(states) == 0 {
		return errors.Join(append(faults, fmt.Errorf("no object was previewed: pass objects of a kind that %s binds", o.binding))...)
	}
	o.output.Table.WithNamespace = slices.ContainsFunc(states, func(state v1alpha1.SyncState) bool { return state.Namespace != "" })
	if err := o.output.Print(states, true); err != nil {
		return err
	}
	o.output.PrintCount(states)
	return errors.Join(faults...)
}

func readBindings(env *cli.Env, name string) ([]*binding.Source, error) {
	data, err := readFile(env, name)
	if err != nil {
		return nil, err
	}
	objects, err := decodeObjects(name, data)
	if err != nil || !slices.ContainsFunc(objects, func(object *unstructured.Unstructured) bool { return object.GetKind() != "" }) {
		if strings.Contains(strings.ToLower(string(data)), "syncconfigs") {
			return binding.ParseFile(name, data)
		}
	}
	if err != nil {
		return nil, err
	}

	var sources []*binding.Source
	var faults []error
	for _, object := range objects {
		if object.GetKind() != "SyncStateBinding" {
			continue
		}
		var typed configv1alpha1.SyncStateBinding
		if err := runtime.DefaultUnstructuredConverter.FromUnstructuredWithValidation(object.Object, &typed, true); err != nil {
			faults = append(faults, fmt.Errorf("%s: SyncStateBinding %q: %w; see `kubectl cli.Explain syncstatebinding.spec --recursive`", name, object.GetName(), err))
			continue
		}
		source := binding.NewSource(typed.Name, &typed.Spec, field.NewPath("spec"))
		for _, fault := range source.Errors {
			faults = append(faults, fmt.Errorf("%s: %s: %w", name, source, fault))
		}
		sources = append(sources, source)
	}
	if len(sources)+len(faults) == 0 {
		return nil, fmt.Errorf("%s holds neither a SyncStateBinding nor syncConfigs: check the spelling of kind", name)
	}
	return sources, errors.Join(faults...)
}

// project returns nil for an object that no binding covers.
func project(env *cli.Env, sources []*binding.Source, object *unstructured.Unstructured, number int) (*v1alpha1.SyncState, error) {
	gvk := object.GroupVersionKind()
	if gvk.Kind == "" || gvk.Version == "" {
		return nil, errors.New("has no apiVersion or no kind: add them")
	}
	index := slices.IndexFunc(sources, func(source *binding.Source) bool {
		r := source.Spec.Resource
		return r.Group == gvk.Group && r.Kind == gvk.Kind && (r.Namespace == "" || object.GetNamespace() == "" || r.Namespace == object.GetNamespace())
	})
	if index < 0 {
		env.Warn(fmt.Sprintf("skipping objects of kind %s that no binding covers", gvk.GroupKind()))
		return nil, nil
	}
	source := sources[index]
	if version := source.Spec.Resource.Version; version != "" && version != gvk.Version {
		env.Warn(fmt.Sprintf("%s is for version %s, and some objects are %s: the server would have them converted first", source, version, gvk.Version))
	}

	data, err := object.MarshalJSON()
	if err != nil {
		return nil, err
	}
	// The projection keeps its reasons to itself, since the server's callers may not see the object.
	if err := json.Unmarshal(data, &metav1.PartialObjectMetadata{}); err != nil {
		return nil, fmt.Errorf("its metadata is malformed; quote what should be text: %w", err)
	}
	record, err := source.ProjectorFor(catalog.KindOf(object)).Project(data)
	if err != nil {
		return nil, err
	}
	if record.Name == "" {
		record.Name = fmt.Sprintf("unnamed-%d", number)
	}
	kind := projection.Kind{
		Resource:   v1alpha1.TargetResource(schema.GroupResource{Group: gvk.Group, Resource: guessPlural(gvk.Kind)}),
		APIVersion: gvk.GroupVersion().String(), Kind: gvk.Kind, ReadOnly: source.WhyReadOnly() != "", Projector: source.ProjectorFor(catalog.KindOf(object)),
	}
	return new(kind.View(record)), nil
}

// guessPlural is here because meta.UnsafeGuessKindToResource makes "toies" of Toy.
func guessPlural(kind string) string {
	word := strings.ToLower(kind)
	hasSuffix := func(suffixes ...string) bool {
		return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(word, suffix) })
	}
	switch {
	case hasSuffix("s", "x", "ch", "sh"):
		return word + "es"
	case hasSuffix("y") && !hasSuffix("ay", "ey", "oy", "uy"):
		return strings.TrimSuffix(word, "y") + "ies"
	default:
		return word + "s"
	}
}
