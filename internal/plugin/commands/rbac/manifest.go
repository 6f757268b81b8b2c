package rbac

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/dynamic"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/manifest"
	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/pods"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

// waitNeeds works out what `wait --strict` reads for a manifest.
type waitNeeds struct {
	permissions
	env     *cli.Env
	objects dynamic.Interface
	bound   *views.BoundList
	// followed are the objects whose edges have been added, so that a cycle of deployers ends.
	followed sets.Set[subject]
	// defined are the kinds of the manifest's own CRDs, which the cluster need not have yet.
	defined map[schema.GroupKind]*kinds.Kind
}

func permissionsFor(ctx context.Context, env *cli.Env, objects []manifest.Object) (permissions, error) {
	bound, err := env.Bound(ctx)
	if errors.Is(err, client.ErrNotInstalled) {
		bound = &views.BoundList{}
	} else if err != nil {
		return nil, fmt.Errorf("cannot tell which kinds the syncstate server judges: %w", err)
	}
	n := &waitNeeds{permissions: permissions{}, env: env, bound: bound, followed: sets.New[subject](), defined: definedKinds(objects)}
	if n.objects, err = dynamic.NewForConfig(env.Config); err != nil {
		return nil, err
	}
	for _, object := range objects {
		// A wait cannot look for an object whose name is generated.
		if object.GetName() == "" || object.GetAnnotations()[v1alpha1.WaitAnnotation] == v1alpha1.WaitSkip {
			continue
		}
		kind, err := n.findKind(object.GroupVersionKind().GroupKind())
		if err != nil {
			return nil, fmt.Errorf("%s: %w", object.Source, err)
		}
		at := subjectOf(kind, cmp.Or(object.GetNamespace(), env.Namespace), object.GetName())
		n.addObject(kind, at, false)
		if err := n.addLinked(ctx, kind, at, object.Unstructured); err != nil {
			return nil, err
		}
	}
	if len(n.permissions) == 0 {
		return nil, errors.New("the manifests hold nothing to wait for: check -f or -k")
	}
	return n.permissions, nil
}

func definedKinds(objects []manifest.Object) map[schema.GroupKind]*kinds.Kind {
	defined := map[schema.GroupKind]*kinds.Kind{}
	for _, object := range objects {
		spec := func(fields ...string) string {
			value, _, _ := unstructured.NestedString(object.Object, append([]string{"spec"}, fields...)...)
			return value
		}
		if object.GetKind() == "CustomResourceDefinition" {
			defined[schema.GroupKind{Group: spec("group"), Kind: spec("names", "kind")}] = &kinds.Kind{
				GVR:  schema.GroupVersionResource{Group: spec("group"), Resource: spec("names", "plural")},
				Kind: spec("names", "kind"), Namespaced: spec("scope") == "Namespaced",
			}
		}
	}
	return defined
}

func (n *waitNeeds) findKind(name schema.GroupKind) (*kinds.Kind, error) {
	kind, err := n.env.FindKind(name.Kind + "." + cmp.Or(name.Group, "core"))
	if errors.Is(err, kinds.ErrNotServed) && n.defined[name] != nil {
		return n.defined[name], nil
	}
	return kind, err
}

func subjectOf(kind *kinds.Kind, namespace, name string) subject {
	if !kind.Namespaced {
		namespace = ""
	}
	return subject{namespace: namespace, GroupResource: kind.GVR.GroupResource(), name: name}
}

// addObject grants a kind in a namespace whole, so that the role outlasts a new object or a generated name. Secrets, sources
// and what is cluster-scoped are granted by name, since their other objects are somebody else's.
func (n *waitNeeds) addObject(kind *kinds.Kind, at subject, isSource bool) {
	byName := at.name != "" && (isSource || !kind.Namespaced || at.GroupResource == corev1.Resource("secrets"))
	if byName {
		n.add(at, "get")
	} else {
		n.add(subject{namespace: at.namespace, GroupResource: at.GroupResource}, "get", "list", "watch")
	}
	if rules := catalog.Lookup(kind.CatalogKind()).Rules; kind.Namespaced && rules != nil {
		n.addRules(at.namespace, pods.Permissions(kind.Resource(), rules.Delegates))
	}
	for joined, served := range n.bound.Resources {
		switch resource, reporter := v1alpha1.SplitReporter(joined); {
		case resource != kind.Resource(), served.Auto && reporter == "":
			// The plugin has the built-in rule itself.
		case byName:
			n.add(subject{namespace: at.namespace, GroupResource: v1alpha1.Resource(joined + "/" + v1alpha1.Subresource), name: at.name}, "get")
		default:
			n.add(subject{namespace: at.namespace, GroupResource: v1alpha1.Resource(joined)}, "list", "watch")
		}
	}
}
