package cli

import (
	"context"
	"encoding/json"
	"errors"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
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
	result := e.Clientset.Discovery().RESTClient().Get().AbsPath("/apis", v1alpha1.SchemeGroupVersion.String()).
		SetHeader("Accept", views.BoundListMediaType).Do(ctx)
	data, _ := result.Raw()
	err := result.Error()
	if apierrors.IsNotFound(err) {
		return nil, client.ErrNotInstalled
	}
	if err != nil {
		return nil, err
	}
	var list views.BoundList
	if err := json.Unmarshal(data, &list); err != nil || list.Kind != views.BoundListKind {
		return nil, errors.New("the server does not describe its bindings: upgrade it to the plugin's version")
	}
	bound := &Bound{Resources: sets.KeySet(list.Resources), SomeNamespaces: sets.New[string](), Unservable: sets.New[string]()}
	if list.Incomplete {
		bound.Incomplete = v1alpha1.PartialListWarning + ": the server does not know all bindings"
	}
	for resource, entry := range list.Resources {
		if entry.SomeObjects {
			bound.SomeNamespaces.Insert(resource)
		}
		if entry.Unservable {
			bound.Unservable.Insert(resource)
		}
	}
	return bound, nil
}
