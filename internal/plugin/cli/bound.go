package cli

import (
	"context"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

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
