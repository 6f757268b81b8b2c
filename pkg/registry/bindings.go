package registry

import (
	"context"
	"errors"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/internal/server/cache"
	"github.com/syncstate/syncstate/internal/server/upstream"
	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// findBinding returns the servable binding of a resource that covers the target's namespace.
func (s *viewStorage) findBinding(ctx context.Context, resource string, t *target) (*binding.Binding, error) {
	active, err := s.bindings.Active(ctx)
	if err != nil {
		return nil, err
	}
	bindings := active.ByResource[resource]
	for _, b := range bindings {
		switch {
		case b.Namespaced && !s.namespaced:
			return nil, t.notFoundBecause(resource + " is namespaced: ask for a SyncState in its namespace")
		case !b.Namespaced && s.namespaced:
			return nil, t.notFoundBecause(resource + " is cluster-scoped: ask for a ClusterSyncState, without a namespace")
		case !b.Covers(t.namespace):
		case b.Unservable != "":
			return nil, cache.Unservable(b)
		default:
			return b, nil
		}
	}
	if len(bindings) > 0 {
		resource += " in namespace " + t.namespace
	}
	if active.Incomplete != "" {
		// A client takes "not bound" as leave to go on without the kind. The reason stays out, since it can name other kinds.
		return nil, apierrors.NewServiceUnavailable("the server does not know all bindings, and so cannot tell whether " + resource +
			" is bound: its log and `kubectl syncstate doctor` say why")
	}
	return nil, t.notBound(resource)
}

func (t *target) notBound(what string) error {
	return t.notBoundBecause(what+" is not bound", "check the spelling, or create a SyncStateBinding for it")
}

// explain puts a target that its binding does not select in terms of the request. Other errors stay as they are.
func (t *target) explain(err error) error {
	if !errors.Is(err, upstream.ErrNotSelected) {
		return err
	}
	return t.notBoundBecause(t.binding.Resource+" is not bound for this object's labels",
		"label the object, or widen resource.labelSelector of "+t.binding.Source)
}

func (t *target) notBoundBecause(cause, fix string) error {
	err := t.notFoundBecause(cause + ": " + fix)
	err.ErrStatus.Details.Causes = []metav1.StatusCause{{Type: v1alpha1.CauseKindNotBound, Message: cause}}
	return err
}
