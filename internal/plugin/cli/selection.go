package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/cli-runtime/pkg/resource"

	"github.com/syncstate/syncstate/internal/plugin/manifest"
	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

// SelectionFlags say which objects a command is about, beside its arguments.
type SelectionFlags struct {
	files         resource.FilenameOptions
	Labels        string
	AllNamespaces bool
	reporter      string
}

// AddTo adds the flags to a command.
func (f *SelectionFlags) AddTo(command *cobra.Command) {
	flags := command.Flags()
	flags.StringSliceVarP(&f.files.Filenames, "filename", "f", nil,
		"Manifests that name the objects: files, folders, URLs, or - for standard input.")
	flags.BoolVarP(&f.files.Recursive, "recursive", "R", false, "Read the folders of -f recursively.")
	flags.StringVarP(&f.files.Kustomize, "kustomize", "k", "", "A kustomization that names the objects.")
	flags.StringVarP(&f.Labels, "selector", "l", "", "A label selector, which matches the targets' labels.")
	flags.BoolVarP(&f.AllNamespaces, "all-namespaces", "A", false, "Every namespace, and the cluster-scoped kinds too.")
	AddReporterFlag(command, &f.reporter)
}

// HasManifests reports whether -f or -k was given.
func (f *SelectionFlags) HasManifests() bool {
	return len(f.files.Filenames) > 0 || f.files.Kustomize != ""
}

// ReadsStandardInput reports whether -f names standard input.
func (f *SelectionFlags) ReadsStandardInput() bool { return slices.Contains(f.files.Filenames, "-") }

// Selector is a named object, or all objects of a kind or of a scope.
type Selector struct {
	Namespaced bool
	// Resource is spelled like "pods.core", or for a reporter like "pods.core~lb". It is empty for every kind.
	Resource                string
	Namespace, Name, Labels string
}

// Target returns the object that the selector names.
func (s Selector) Target() client.Target {
	return client.Target{Resource: s.Resource, Namespace: s.Namespace, Name: s.Name}
}

// Selection is a command line whose files have been read, and whose kinds have not been looked up.
type Selection struct {
	// SkipUnknownKinds leaves out the objects whose kind the cluster does not serve.
	SkipUnknownKinds bool

	flags   *SelectionFlags
	args    []string
	objects []manifest.Object
	// hooks are the Helm hooks that were left out of the manifests.
	hooks []string
}

// IsEmpty reports whether the selection is of manifests that name no object, as when the command that pipes them in has failed.
func (s *Selection) IsEmpty() bool { return s.flags.HasManifests() && len(s.objects) == 0 }

// Notes say what was left out of the manifests.
func (s *Selection) Notes() []string {
	if len(s.hooks) == 0 {
		return nil
	}
	return []string{text.Inert("Skipping Helm hooks: " + strings.Join(s.hooks, ", "))}
}

// ReadSelection checks a command line and reads its manifests. It sends no request to the cluster.
func (e *Env) ReadSelection(ctx context.Context, args []string, f *SelectionFlags) (*Selection, error) {
	labelSelector, err := labels.Parse(f.Labels)
	if err != nil {
		return nil, fmt.Errorf("--selector: %w", err)
	}
	if _, _, err := splitReporter("", f.reporter); err != nil {
		return nil, err
	}
	s := &Selection{flags: f, args: args}
	switch {
	case f.HasManifests() && len(args) > 0:
		return nil, errors.New("name objects either by arguments or by manifests, not both")
	case f.reporter != "" && !f.HasManifests() && len(args) == 0:
		return nil, errors.New("--reporter needs a kind: name one, as in `pods --reporter lb`")
	case !f.HasManifests():
		return s, nil
	}
	objects, err := manifest.Read(ctx, e.In, f.files)
	if err != nil {
		return nil, err
	}
	for _, object := range objects {
		// Helm runs a hook itself, and may have deleted it or never have created it.
		_, isHook := object.GetAnnotations()["helm.sh/hook"]
		switch {
		case !labelSelector.Matches(labels.Set(object.GetLabels())):
		case isHook:
			s.hooks = append(s.hooks, strings.ToLower(object.GetKind())+"/"+object.GetName()+object.GetGenerateName())
		case object.GetName() == "":
			return nil, fmt.Errorf("%s: a %s has no metadata.name: pass the output of `kubectl create -o yaml` instead",
				object.Source, object.GetKind())
		default:
			s.objects = append(s.objects, object)
		}
	}
	return s, nil
}

// Selectors looks up a selection's kinds. It never reads a target, which the caller may have no permission to.
func (e *Env) Selectors(ctx context.Context, s *Selection) ([]Selector, error) {
	d, err := e.Discover(ctx)
	if err != nil {
		return nil, err
	}
	f := s.flags
	switch {
	case f.HasManifests():
		return e.manifestSelectors(d, s)
	case len(s.args) == 0 && f.AllNamespaces:
		return []Selector{{Namespaced: true, Labels: f.Labels}, {Labels: f.Labels}}, nil
	case len(s.args) == 0:
		return []Selector{{Namespaced: true, Namespace: e.Namespace, Labels: f.Labels}}, checkNamespace(e.Namespace)
	}
	selectors, err := e.ArgumentSelectors(s.args, f.reporter)
	if err != nil {
		return nil, err
	}
	for i := range selectors {
		selector := &selectors[i]
		if selector.Name != "" && (f.Labels != "" || f.AllNamespaces) {
			return nil, errors.New("-l and -A choose among many objects: leave them out, or leave the names out")
		}
		if f.AllNamespaces {
			selector.Namespace = ""
		}
		selector.Labels = f.Labels
	}
	return selectors, nil
}

func (e *Env) manifestSelectors(d *Discovery, s *Selection) ([]Selector, error) {
	var selectors []Selector
	for _, object := range s.objects {
		groupKind := object.GroupVersionKind().GroupKind()
		kind := d.byGroupKind[groupKind]
		if kind == nil {
			err := d.missingKind(groupKind.Group, &NoKindError{Kind: groupKind.String(), Fix: "apply the manifest first, or correct it"})
			if s.SkipUnknownKinds && !errors.Is(err, ErrGroupUnavailable) {
				e.Warn(fmt.Sprintf("the cluster has no kind %q, so no such object is left", groupKind))
				continue
			}
			return nil, fmt.Errorf("%s: %w", object.Source, err)
		}
		selector := Selector{
			Namespaced: kind.Namespaced, Resource: v1alpha1.JoinReporter(kind.ResourceName(), s.flags.reporter),
			Namespace: object.GetNamespace(), Name: object.GetName(),
		}
		if err := e.completeSelector(&selector); err != nil {
			return nil, fmt.Errorf("%s: %w", object.Source, err)
		}
		selectors = append(selectors, selector)
	}
	return withoutDuplicates(selectors), nil
}

func checkNamespace(namespace string) error {
	if problems := validation.IsDNS1123Label(namespace); len(problems) > 0 {
		return fmt.Errorf("%q cannot be the name of a namespace: %s", namespace, strings.Join(problems, "; "))
	}
	return nil
}
