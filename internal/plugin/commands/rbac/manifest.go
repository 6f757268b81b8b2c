package rbac

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/manifest"
	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/pods"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

// waitNeeds works out what `wait --strict` reads for a manifest.
type waitNeeds struct {
	permissions
	env   *cli.Env
	bound *views.BoundList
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
	n := &waitNeeds{permissions: permissions{}, env: env, bound: bound, defined: definedKinds(objects)}
	for _, object := range objects {
		// A wait cannot look for an object whose name is generated.
		if object.GetName() == "" || object.GetAnnotations()[v1alpha1.WaitAnnotation] == v1alpha1.WaitSkip {
			continue
		}
		kind, err := n.findKind(object.GroupVersionKind().GroupKind())
		if err != nil {
			return nil, fmt.Errorf("%s: %w", object.Source, err)
		}
		n.addObject(kind, cmp.Or(object.GetNamespace(), env.Namespace), object.GetName())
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

// addObject grants a kind in a namespace whole, so that the role outlasts a new object or a generated name. Secrets and what is
// cluster-scoped are granted by name, since their other objects are somebody else's.
func (n *waitNeeds) addObject(kind *kinds.Kind, namespace, name string) {
	if !kind.Namespaced {
		namespace = ""
	}
	byName := !kind.Namespaced || kind.GVR.GroupResource() == corev1.Resource("secrets")
	grant := func(whole, single schema.GroupResource) {
		if byName {
			n.add(subject{namespace: namespace, GroupResource: single, name: name}, "get")
		} else {
			n.add(subject{namespace: namespace, GroupResource: whole}, "list", "watch")
		}
	}
	grant(kind.GVR.GroupResource(), kind.GVR.GroupResource())
	n.addRules(namespace, pods.Permissions(kind.Resource()))
	for joined, served := range n.bound.Resources {
		// The plugin has the built-in rule itself, but neither an administrator's nor a reporter's.
		if resource, reporter := v1alpha1.SplitReporter(joined); resource == kind.Resource() && (!served.Auto || reporter != "") {
			grant(v1alpha1.Resource(joined), v1alpha1.Resource(joined+"/"+v1alpha1.Subresource))
		}
	}
}
