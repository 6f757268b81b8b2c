package cli

import (
	"context"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

// Kind is a kind that the cluster serves.
type Kind struct {
	Mapping *meta.RESTMapping
}

// ResourceName is spelled like "toys.example.com" or "pods.core".
func (k Kind) ResourceName() string {
	return v1alpha1.TargetResource(k.Mapping.Resource.GroupResource())
}

// Namespaced reports whether objects of the kind are in namespaces.
func (k Kind) Namespaced() bool { return k.Mapping.Scope.Name() == meta.RESTScopeNameNamespace }

// FindKind takes what kubectl does (toy, toys.example.com, deploy) and this API's own pods.core.
func (e *Env) FindKind(word string) (Kind, error) {
	d, err := e.Discover(e.lifetime)
	if err != nil {
		return Kind{}, err
	}
	mapper := d.mapper()
	var gvk schema.GroupVersionKind
	versioned, unversioned := schema.ParseResourceArg(strings.ToLower(word))
	if unversioned.Group == "core" {
		versioned = &schema.GroupVersionResource{Version: "v1", Resource: unversioned.Resource}
	}
	if versioned != nil {
		gvk, _ = mapper.KindForWithContext(e.lifetime, *versioned)
	}
	if gvk.Empty() {
		gvk, err = mapper.KindForWithContext(e.lifetime, unversioned.WithVersion(""))
	}
	if meta.IsNoMatchError(err) {
		return Kind{}, d.missingKind(unversioned.Group, &NoKindError{Kind: word, Fix: "see `kubectl api-resources`"})
	}
	if err != nil {
		return Kind{}, err
	}
	mapping, err := mapper.RESTMappingWithContext(e.lifetime, gvk.GroupKind(), gvk.Version)
	return Kind{Mapping: mapping}, err
}

// Bound is what the server says of its bindings.
type Bound struct {
	// Resources are spelled like "pods.core", or for a reporter like "pods.core~lb".
	Resources sets.Set[string]
	// SomeNamespaces are the resources whose bindings are all limited to namespaces.
	SomeNamespaces sets.Set[string]
	// Unservable are the resources with a binding that cannot be served.
	Unservable sets.Set[string]
	// Incomplete is the server's warning that it does not know all bindings, or is empty.
	Incomplete string
}

// Bound asks the server's discovery, which needs no permission. Asking for a view would give a caller with a
// narrow role "forbidden" for every kind that is merely unbound.
func (e *Env) Bound(ctx context.Context) (*Bound, error) {
	ctx, warnings := CollectListWarnings(ctx)
	var list metav1.APIResourceList
	err := e.Clientset.Discovery().RESTClient().Get().AbsPath("/apis", v1alpha1.SchemeGroupVersion.String()).Do(ctx).Into(&list)
	if apierrors.IsNotFound(err) {
		return nil, client.ErrNotInstalled
	}
	if err != nil {
		return nil, err
	}
	bound := &Bound{Resources: sets.New[string](), SomeNamespaces: sets.New[string](), Unservable: sets.New[string]()}
	bound.Incomplete = warnings.Partial
	for _, entry := range list.APIResources {
		resource, ok := strings.CutSuffix(entry.Name, "/"+v1alpha1.Subresource)
		if !ok {
			continue
		}
		bound.Resources.Insert(resource)
		if slices.Contains(entry.Categories, views.CategorySomeNamespaces) {
			bound.SomeNamespaces.Insert(resource)
		}
		if slices.Contains(entry.Categories, views.CategoryUnservable) {
			bound.Unservable.Insert(resource)
		}
	}
	return bound, nil
}

// BoundResources returns the resources that the server has bound.
func (e *Env) BoundResources(ctx context.Context) (sets.Set[string], error) {
	bound, err := e.Bound(ctx)
	if err != nil {
		return nil, err
	}
	return bound.Resources, nil
}
