package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/cli-runtime/pkg/resource"

	"github.com/syncstate/syncstate/internal/plugin/manifest"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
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

// Selection is a command line whose files have been read.
type Selection struct {
	Items []read.Item
	// UnnamedHooks are those of the manifests' hooks that cannot be looked for, since their names are generated.
	UnnamedHooks []string
}

// ReadSelection checks a command line, reads its manifests and connects. It sends no request to the cluster.
func (e *Env) ReadSelection(ctx context.Context, args []string, f *SelectionFlags) (*Selection, error) {
	if err := e.Connect(); err != nil {
		return nil, err
	}
	items, err := ParseArguments(args, f.reporter)
	switch {
	case err != nil:
		return nil, err
	case f.HasManifests() && len(args) > 0:
		return nil, errors.New("name objects either by arguments or by manifests, not both")
	case f.HasManifests():
		return e.readManifests(ctx, f)
	case f.reporter != "" && len(args) == 0:
		return nil, errors.New("--reporter needs a kind: name one, as in `pods --reporter lb`")
	case len(args) == 0:
		items = []read.Item{{}}
	}
	for i := range items {
		item := &items[i]
		if item.Name != "" && (f.Labels != "" || f.AllNamespaces) {
			return nil, errors.New("-l and -A choose among many objects: leave them out, or leave the names out")
		}
		if item.Labels = f.Labels; !f.AllNamespaces {
			item.Namespace = e.Namespace
		}
		if err := item.Validate(); err != nil {
			return nil, err
		}
	}
	return &Selection{Items: items}, nil
}

func (e *Env) readManifests(ctx context.Context, f *SelectionFlags) (*Selection, error) {
	selector, err := labels.Parse(f.Labels)
	if err != nil {
		return nil, fmt.Errorf("--selector: %w", err)
	}
	objects, err := manifest.Read(ctx, e.In, f.files)
	if err != nil {
		return nil, err
	}
	s := &Selection{}
	for _, object := range objects {
		gvk := object.GroupVersionKind()
		item := read.Item{
			Kind:      v1alpha1.JoinReporter(gvk.Kind+"."+cmp.Or(gvk.Group, "core"), f.reporter),
			Namespace: cmp.Or(object.GetNamespace(), e.Namespace), Name: object.GetName(), Expect: decide.Expect{Presence: presenceOf(object)},
		}
		switch err := item.Validate(); {
		case !selector.Matches(labels.Set(object.GetLabels())):
		case err != nil:
			return nil, fmt.Errorf("%s: %w", object.Source, err)
		case item.Name != "":
			s.Items = append(s.Items, item)
		case item.Expect.Presence != decide.Required:
			s.UnnamedHooks = append(s.UnnamedHooks, strings.ToLower(gvk.Kind)+"/"+object.GetGenerateName())
		default:
			return nil, fmt.Errorf("%s: a %s has no metadata.name: pass the output of `kubectl create -o yaml` instead", object.Source, gvk.Kind)
		}
	}
	return s, nil
}

func presenceOf(object manifest.Object) decide.Presence {
	switch annotations := object.GetAnnotations(); {
	case annotations[v1alpha1.WaitAnnotation] == v1alpha1.WaitSkip:
		return decide.Excluded
	case annotations["helm.sh/hook"] != "", annotations["argocd.argoproj.io/hook"] != "":
		// Its deployer may have deleted it, or never have created it.
		return decide.Optional
	}
	return decide.Required
}
