package source

import (
	"context"

	authorizationv1 "k8s.io/api/authorization/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/follow"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

// serverRoutes are the collection, the kind's own list, and for named objects the subresource.
func (s *Stream) serverRoutes() []route {
	routes := []route{s.collectionRoute(), s.kindRoute()}
	if len(s.Names) == 0 {
		return routes
	}
	get := func(ctx context.Context, name string) (*v1alpha1.SyncState, error) {
		return s.reader.env.States.Get(ctx, client.Target{Resource: s.Scope.Resource, Namespace: s.Scope.Namespace, Name: name})
	}
	return append(routes, route{read: func(ctx context.Context) (*follow.Snapshot, error) { return s.getEach(ctx, get) }})
}

func (s *Stream) collectionRoute() route {
	selector := fields.Set{}
	switch {
	case len(s.Names) == 1:
		selector[v1alpha1.FieldName] = v1alpha1.JoinName(s.Scope.Resource, s.Names[0])
	case s.Kind != nil:
		selector[v1alpha1.FieldTargetResource] = s.Scope.Resource
	case s.options.Unsynced:
		selector[v1alpha1.FieldSynced] = "false"
	}
	collection := views.Of(s.reader.env.Clientset, s.Scope.Namespaced, s.Scope.Namespace)
	return s.listRoute(views.Lister{List: collection.List, Watch: collection.Watch}, selector)
}

func (s *Stream) kindRoute() route {
	selector := fields.Set{}
	if len(s.Names) == 1 {
		selector[v1alpha1.FieldName] = s.Names[0]
	}
	return s.listRoute(views.OfKind(s.reader.env.Clientset, s.Scope.Resource, s.Scope.Namespaced, s.Scope.Namespace), selector)
}

func (s *Stream) listRoute(lister views.Lister, selector fields.Set) route {
	optionsAt := func(resourceVersion string) metav1.ListOptions {
		return metav1.ListOptions{LabelSelector: s.Scope.Labels, FieldSelector: selector.AsSelector().String(), ResourceVersion: resourceVersion}
	}
	read := func(ctx context.Context) (*follow.Snapshot, error) {
		ctx, warnings := cli.CollectListWarnings(ctx)
		list, err := lister.List(ctx, optionsAt(s.resourceVersion()))
		switch {
		case apierrors.HasStatusCause(err, v1alpha1.CauseKindNotBound):
			return nil, client.ErrNotBound
		case apierrors.IsNotFound(err):
			return nil, errNoSuchRoute
		case err != nil:
			return nil, err
		case warnings.NotBound && warnings.Partial == "":
			return nil, client.ErrNotBound
		}
		return &follow.Snapshot{
			States: list.Items, ResourceVersion: list.ResourceVersion, RenewAfter: s.options.RenewAfter, Partial: warnings.Partial,
		}, nil
	}
	return route{read: read, watch: func(ctx context.Context, resourceVersion string) (watch.Interface, error) {
		// The list has said the same already.
		ctx, _ = cli.CollectListWarnings(ctx)
		return lister.Watch(ctx, optionsAt(resourceVersion))
	}}
}

func (s *Stream) mayListCollection(ctx context.Context) (bool, error) {
	return s.reader.env.Allowed(ctx, authorizationv1.ResourceAttributes{
		Verb: "list", Group: v1alpha1.GroupName, Resource: s.Scope.Collection(), Namespace: s.Scope.Namespace,
	})
}
