package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"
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
	Release       string
	Contexts      []string
	// Compare is also the flag's default.
	Compare       bool
	IgnoredFields []string

	// The manifests are read once, however many contexts there are.
	once    sync.Once
	objects []manifest.Object
	err     error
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
	flags.StringVar(&f.Release, "release", "", "A Helm release: its own status, and the objects and hooks of its latest revision.")
	flags.BoolVar(&f.Compare, "compare", f.Compare, "With -f, -k or --release: an object is synced only if it is what its manifest says.")
	flags.StringArrayVar(&f.IgnoredFields, "ignore-field", nil, "A path, such as spec.replicas, that --compare leaves out. It can be repeated.")
	flags.StringSliceVar(&f.Contexts, "contexts", nil, "Contexts of the kubeconfig, or patterns such as 'prod-*', to cover side by side.")
	AddReporterFlag(command, &f.reporter)
}

// HasManifests reports whether -f, -k or --release was given.
func (f *SelectionFlags) HasManifests() bool {
	return len(f.files.Filenames) > 0 || f.files.Kustomize != "" || f.Release != ""
}

// ReadOptions returns the options of a reader that are the selection's.
func (f *SelectionFlags) ReadOptions() read.Options {
	return read.Options{IgnoredFields: f.IgnoredFields, IgnoreReleaseContent: !f.Compare}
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
	case f.Release != "" && (len(f.files.Filenames) > 0 || f.files.Kustomize+f.Labels+f.reporter != "" || f.AllNamespaces):
		return nil, errors.New("--release selects by itself: leave out -f, -k, -l, -A and --reporter")
	case f.Release != "" && len(validation.IsValidLabelValue(f.Release)) > 0:
		return nil, fmt.Errorf("%q cannot be the name of a Helm release: see `helm list`", f.Release)
	case f.Release != "":
		release := read.Item{Kind: read.ReleaseResource, Namespace: e.Namespace, Name: f.Release}
		return &Selection{Items: []read.Item{release}}, release.Validate()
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
	f.once.Do(func() { f.objects, f.err = manifest.Read(ctx, e.In, f.files) })
	if f.err != nil {
		return nil, f.err
	}
	s := &Selection{}
	for _, object := range f.objects {
		gvk, item := object.GroupVersionKind(), read.ItemOf(object.Unstructured, e.Namespace)
		if item.Kind = v1alpha1.JoinReporter(item.Kind, f.reporter); !f.Compare {
			item.Expect.Manifest = nil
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
