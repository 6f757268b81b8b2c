package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/cli-runtime/pkg/resource"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

// SelectionFlags say which objects a command is about, beside its arguments.
type SelectionFlags struct {
	files         resource.FilenameOptions
	Labels        string
	AllNamespaces bool
}

func (f *SelectionFlags) AddTo(command *cobra.Command) {
	flags := command.Flags()
	flags.StringSliceVarP(&f.files.Filenames, "filename", "f", nil, "Manifests that name the objects: files, folders, URLs, or - for standard input.")
	flags.BoolVarP(&f.files.Recursive, "recursive", "R", false, "Read the folders of -f recursively.")
	flags.StringVarP(&f.files.Kustomize, "kustomize", "k", "", "A kustomization that names the objects.")
	flags.StringVarP(&f.Labels, "selector", "l", "", "A label selector, which matches the targets' labels.")
	flags.BoolVarP(&f.AllNamespaces, "all-namespaces", "A", false, "Every namespace, and the cluster-scoped kinds too.")
}

func (f *SelectionFlags) HasManifests() bool {
	return len(f.files.Filenames) > 0 || f.files.Kustomize != ""
}

// Selector is one request's worth of views: a named object, or a list.
type Selector struct {
	Namespaced bool
	// Resource is spelled like "pods.core", or for a reporter like "pods.core~lb".
	Resource                string
	Namespace, Name, Labels string
}

// Target returns the object that the selector names.
func (s Selector) Target() client.Target {
	return client.Target{Resource: s.Resource, Namespace: s.Namespace, Name: s.Name}
}

func (s Selector) ListOptions() metav1.ListOptions {
	options := metav1.ListOptions{LabelSelector: s.Labels}
	if s.Name != "" {
		options.FieldSelector = fields.OneTermEqualSelector(v1alpha1.FieldName, v1alpha1.JoinName(s.Resource, s.Name)).String()
	} else if s.Resource != "" {
		options.FieldSelector = fields.OneTermEqualSelector(v1alpha1.FieldTargetResource, s.Resource).String()
	}
	return options
}

func (e *Env) selectorFor(k Kind, namespace, name string) Selector {
	s := Selector{Namespaced: k.Namespaced(), Resource: k.ResourceName(), Name: name}
	if s.Namespaced {
		s.Namespace = cmp.Or(namespace, e.Namespace)
	}
	return s
}

// Selectors connects, and resolves a command line. It never reads a target, which the caller may have
// no permission to.
func (e *Env) Selectors(ctx context.Context, args []string, f *SelectionFlags) ([]Selector, error) {
	labelSelector, err := labels.Parse(f.Labels)
	if err != nil {
		return nil, fmt.Errorf("--selector: %w", err)
	}
	if err := e.Connect(); err != nil {
		return nil, err
	}
	bound, err := e.BoundResources(ctx)
	if err != nil {
		return nil, err
	}
	if f.HasManifests() {
		if len(args) > 0 {
			return nil, errors.New("name objects either by arguments or by manifests, not both")
		}
		return e.manifestSelectors(&f.files, labelSelector, bound)
	}

	selectors, err := e.ArgumentSelectors(args, "")
	if err != nil {
		return nil, err
	}
	if len(args) == 0 {
		selectors = []Selector{{Namespaced: true, Namespace: e.Namespace}}
		if f.AllNamespaces {
			selectors = append(selectors, Selector{})
		}
	}
	for i := range selectors {
		s := &selectors[i]
		switch {
		case s.Name != "" && (f.Labels != "" || f.AllNamespaces):
			return nil, errors.New("-l and -A choose among many objects: leave them out, or leave the names out")
		case s.Resource != "" && !bound.Has(s.Resource):
			return nil, notBoundError{s.Resource}
		case f.AllNamespaces:
			s.Namespace = ""
		}
		s.Labels = f.Labels
	}
	return selectors, nil
}

// ArgumentSelectors takes KIND[,KIND] [NAME...], KIND/NAME... and the RESOURCE:NAME that tables print. A kind may
// name a reporter, as in pods~lb; reporter is the value of --reporter.
func (e *Env) ArgumentSelectors(args []string, reporter string) ([]Selector, error) {
	var pairs [][2]string
	if len(args) > 0 && !strings.ContainsAny(args[0], "/:") {
		for word := range strings.SplitSeq(args[0], ",") {
			if len(args) == 1 {
				pairs = append(pairs, [2]string{word, ""})
			}
			for _, name := range args[1:] {
				pairs = append(pairs, [2]string{word, name})
			}
		}
	} else {
		for _, arg := range args {
			cut := strings.IndexAny(arg, "/:")
			if cut <= 0 || cut == len(arg)-1 {
				return nil, fmt.Errorf("%q must have the form KIND/NAME, as in toy/robot", arg)
			}
			pairs = append(pairs, [2]string{arg[:cut], arg[cut+1:]})
		}
	}

	var selectors []Selector
	for _, pair := range pairs {
		word, named, err := splitReporter(pair[0], reporter)
		if err != nil {
			return nil, err
		}
		k, err := e.FindKind(word)
		if err != nil {
			return nil, err
		}
		if strings.Contains(pair[1], "/") {
			return nil, fmt.Errorf("%q is no name: write all objects as KIND/NAME, or one KIND and then names", pair[1])
		}
		s := e.selectorFor(k, "", pair[1])
		s.Resource = v1alpha1.JoinReporter(s.Resource, named)
		if !slices.Contains(selectors, s) {
			selectors = append(selectors, s)
		}
	}
	return selectors, nil
}

func (e *Env) manifestSelectors(files *resource.FilenameOptions, labelSelector labels.Selector, bound sets.Set[string]) ([]Selector, error) {
	infos, err := resource.NewLocalBuilder().Unstructured().FilenameParam(false, files).Flatten().Do().Infos()
	if err != nil {
		return nil, err
	}
	mapper, err := e.Flags.ToRESTMapper()
	if err != nil {
		return nil, err
	}
	var selectors []Selector
	seen, skipped := sets.New[Selector](), sets.New[string]()
	for _, info := range infos {
		object, err := meta.Accessor(info.Object)
		if err != nil {
			return nil, err
		}
		if !labelSelector.Matches(labels.Set(object.GetLabels())) {
			continue
		}
		groupKind := info.Object.GetObjectKind().GroupVersionKind().GroupKind()
		mapping, err := mapper.RESTMapping(groupKind)
		if meta.IsNoMatchError(err) {
			return nil, fmt.Errorf("%s: the cluster has no kind %s: apply the manifest first, or correct it", info.Source, groupKind)
		}
		if err != nil {
			return nil, err
		}
		switch s := e.selectorFor(Kind{mapping}, info.Namespace, info.Name); {
		case !bound.Has(s.Resource):
			skipped.Insert(s.Resource)
		case s.Name == "":
			return nil, fmt.Errorf("%s: a %s has no metadata.name: pass the output of `kubectl create -o yaml` instead", info.Source, groupKind.Kind)
		case !seen.Has(s):
			seen.Insert(s)
			selectors = append(selectors, s)
		}
	}
	if skipped.Len() > 0 {
		fmt.Fprintln(e.ErrOut, "Skipping kinds that are not bound:", strings.Join(sets.List(skipped), ", "))
	}
	return selectors, nil
}
