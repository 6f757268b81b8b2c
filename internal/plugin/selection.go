package plugin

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

// selectionFlags say which objects a command is about, beside its arguments.
type selectionFlags struct {
	files         resource.FilenameOptions
	labels        string
	allNamespaces bool
}

func (f *selectionFlags) addTo(command *cobra.Command) {
	flags := command.Flags()
	flags.StringSliceVarP(&f.files.Filenames, "filename", "f", nil, "Manifests that name the objects: files, folders, URLs, or - for standard input.")
	flags.BoolVarP(&f.files.Recursive, "recursive", "R", false, "Read the folders of -f recursively.")
	flags.StringVarP(&f.files.Kustomize, "kustomize", "k", "", "A kustomization that names the objects.")
	flags.StringVarP(&f.labels, "selector", "l", "", "A label selector, which matches the targets' labels.")
	flags.BoolVarP(&f.allNamespaces, "all-namespaces", "A", false, "Every namespace, and the cluster-scoped kinds too.")
}

func (f *selectionFlags) hasManifests() bool {
	return len(f.files.Filenames) > 0 || f.files.Kustomize != ""
}

// selector is one request's worth of views: a named object, or a list.
type selector struct {
	namespaced                        bool
	namespace, resource, name, labels string
}

func (s selector) target() client.Target {
	return client.Target{Resource: s.resource, Namespace: s.namespace, Name: s.name}
}

func (s selector) listOptions() metav1.ListOptions {
	options := metav1.ListOptions{LabelSelector: s.labels}
	if s.name != "" {
		options.FieldSelector = fields.OneTermEqualSelector(v1alpha1.FieldName, v1alpha1.JoinName(s.resource, s.name)).String()
	} else if s.resource != "" {
		options.FieldSelector = fields.OneTermEqualSelector(v1alpha1.FieldTargetResource, s.resource).String()
	}
	return options
}

func (p *plugin) selectorFor(k kind, namespace, name string) selector {
	s := selector{namespaced: k.namespaced(), resource: k.resource(), name: name}
	if s.namespaced {
		s.namespace = cmp.Or(namespace, p.namespace)
	}
	return s
}

// selectors connects, and resolves a command line. It never reads a target, which the caller may have
// no permission to.
func (p *plugin) selectors(ctx context.Context, args []string, f *selectionFlags) ([]selector, error) {
	labelSelector, err := labels.Parse(f.labels)
	if err != nil {
		return nil, fmt.Errorf("--selector: %w", err)
	}
	if err := p.connect(); err != nil {
		return nil, err
	}
	bound, err := p.boundResources(ctx)
	if err != nil {
		return nil, err
	}
	if f.hasManifests() {
		if len(args) > 0 {
			return nil, errors.New("name objects either by arguments or by manifests, not both")
		}
		return p.manifestSelectors(&f.files, labelSelector, bound)
	}

	selectors, err := p.argumentSelectors(args)
	if err != nil {
		return nil, err
	}
	if len(args) == 0 {
		selectors = []selector{{namespaced: true, namespace: p.namespace}}
		if f.allNamespaces {
			selectors = append(selectors, selector{})
		}
	}
	for i := range selectors {
		s := &selectors[i]
		switch {
		case s.name != "" && (f.labels != "" || f.allNamespaces):
			return nil, errors.New("-l and -A choose among many objects: leave them out, or leave the names out")
		case s.resource != "" && !bound.Has(s.resource):
			return nil, notBoundError{s.resource}
		case f.allNamespaces:
			s.namespace = ""
		}
		s.labels = f.labels
	}
	return selectors, nil
}

// argumentSelectors takes KIND[,KIND] [NAME...], KIND/NAME... and the RESOURCE:NAME that tables print.
func (p *plugin) argumentSelectors(args []string) ([]selector, error) {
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

	var selectors []selector
	for _, pair := range pairs {
		k, err := p.findKind(pair[0])
		if err != nil {
			return nil, err
		}
		if strings.Contains(pair[1], "/") {
			return nil, fmt.Errorf("%q is no name: write all objects as KIND/NAME, or one KIND and then names", pair[1])
		}
		if s := p.selectorFor(k, "", pair[1]); !slices.Contains(selectors, s) {
			selectors = append(selectors, s)
		}
	}
	return selectors, nil
}

func (p *plugin) manifestSelectors(files *resource.FilenameOptions, labelSelector labels.Selector, bound sets.Set[string]) ([]selector, error) {
	infos, err := resource.NewLocalBuilder().Unstructured().FilenameParam(false, files).Flatten().Do().Infos()
	if err != nil {
		return nil, err
	}
	mapper, err := p.flags.ToRESTMapper()
	if err != nil {
		return nil, err
	}
	var selectors []selector
	seen, skipped := sets.New[selector](), sets.New[string]()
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
		switch s := p.selectorFor(kind{mapping}, info.Namespace, info.Name); {
		case !bound.Has(s.resource):
			skipped.Insert(s.resource)
		case s.name == "":
			return nil, fmt.Errorf("%s: a %s has no metadata.name: pass the output of `kubectl create -o yaml` instead", info.Source, groupKind.Kind)
		case !seen.Has(s):
			seen.Insert(s)
			selectors = append(selectors, s)
		}
	}
	if skipped.Len() > 0 {
		fmt.Fprintln(p.ErrOut, "Skipping kinds that are not bound:", strings.Join(sets.List(skipped), ", "))
	}
	return selectors, nil
}
