package cli

import (
	"context"
	"fmt"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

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
	mapper, err := e.Flags.ToRESTMapper()
	if err != nil {
		return Kind{}, err
	}
	var gvk schema.GroupVersionKind
	versioned, unversioned := schema.ParseResourceArg(strings.ToLower(word))
	if unversioned.Group == "core" {
		versioned = &schema.GroupVersionResource{Version: "v1", Resource: unversioned.Resource}
	}
	if versioned != nil {
		gvk, _ = mapper.KindFor(*versioned)
	}
	if gvk.Empty() {
		gvk, err = mapper.KindFor(unversioned.WithVersion(""))
	}
	if meta.IsNoMatchError(err) {
		return Kind{}, fmt.Errorf("the cluster has no kind %q: see `kubectl api-resources`", word)
	}
	if err != nil {
		return Kind{}, err
	}
	mapping, err := mapper.RESTMapping(gvk.GroupKind(), gvk.Version)
	return Kind{mapping}, err
}

// BoundResources asks discovery, which needs no permission. Asking for a view would give a caller with a
// narrow role "forbidden" for every kind that is merely unbound.
func (e *Env) BoundResources(ctx context.Context) (sets.Set[string], error) {
	var list metav1.APIResourceList
	err := e.Clientset.Discovery().RESTClient().Get().AbsPath("/apis", v1alpha1.SchemeGroupVersion.String()).Do(ctx).Into(&list)
	if apierrors.IsNotFound(err) {
		return nil, client.ErrNotInstalled
	}
	bound := sets.New[string]()
	for _, entry := range list.APIResources {
		if resource, ok := strings.CutSuffix(entry.Name, "/"+v1alpha1.Subresource); ok {
			bound.Insert(resource)
		}
	}
	return bound, err
}
