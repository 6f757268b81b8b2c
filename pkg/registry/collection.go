package registry

import (
	"context"
	"errors"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metainternalversion "k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/apiserver/pkg/registry/rest"
	"k8s.io/utils/ptr"

	"github.com/syncstate/syncstate/internal/server/cache"
	"github.com/syncstate/syncstate/internal/server/viewjson"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// maxSelectorBytes bounds the work for each object, and keeps the upstream URL within what any proxy takes.
const maxSelectorBytes = 4 << 10

// collection lists and watches every bound kind of one scope or, with perKind, the one that a request names.
type collection struct {
	*viewStorage
	budget *listBudget
}

var (
	_ rest.Lister               = (*collection)(nil)
	_ rest.Watcher              = (*collection)(nil)
	_ rest.Scoper               = (*collection)(nil)
	_ rest.SingularNameProvider = (*collection)(nil)
)

func (c *collection) NamespaceScoped() bool { return c.namespaced }

func (c *collection) GetSingularName() string {
	if c.namespaced {
		return "syncstate"
	}
	return "clustersyncstate"
}

func (c *collection) NewList() runtime.Object {
	if c.namespaced {
		return &v1alpha1.SyncStateList{}
	}
	return &v1alpha1.ClusterSyncStateList{}
}

// List ignores limit, as the API allows: the answer is never truncated.
func (c *collection) List(requestCtx context.Context, options *metainternalversion.ListOptions) (runtime.Object, error) {
	ctx, cancel := withHeadroom(requestCtx)
	defer cancel()
	query, err := c.query(ctx, options)
	switch {
	case err != nil:
		return nil, err
	case options.ResourceVersionMatch == metav1.ResourceVersionMatchExact:
		return nil, apierrors.NewResourceExpired("past states are not kept: list without resourceVersionMatch=Exact")
	case options.Continue != "":
		return nil, apierrors.NewBadRequest("lists are never split into pages: list without continue")
	}
	list, err := c.cache.List(ctx, query, options.ResourceVersion)
	if err != nil {
		return nil, c.explainNotBound(ctx, err)
	}
	count, textBytes := list.Measure()
	streamed := streamsLists(ctx)
	if err := c.budget.reserve(ctx, listSize{views: count, textBytes: textBytes, streamed: streamed}, requestCtx.Done()); err != nil {
		return nil, err
	}
	warn(ctx, list.Warnings...)

	metadata := metav1.ListMeta{ResourceVersion: list.ResourceVersion}
	switch {
	case streamed:
		return viewjson.NewList(c.groupKind().Kind+"List", metadata, list.Views()), nil
	case c.namespaced:
		return &v1alpha1.SyncStateList{ListMeta: metadata, Items: collectViews[v1alpha1.SyncState](list, count)}, nil
	default:
		return &v1alpha1.ClusterSyncStateList{ListMeta: metadata, Items: collectViews[v1alpha1.ClusterSyncState](list, count)}, nil
	}
}

func collectViews[View v1alpha1.SyncState | v1alpha1.ClusterSyncState](list *cache.List, count int) []View {
	views := make([]View, 0, count)
	for view := range list.Views() {
		views = append(views, View(view))
	}
	return views
}

func (c *collection) Watch(ctx context.Context, options *metainternalversion.ListOptions) (watch.Interface, error) {
	query, err := c.query(ctx, options)
	if err != nil {
		return nil, err
	}
	// The handler sets this default itself only while the WatchList feature is on.
	fromStart := options.ResourceVersion == "" || options.ResourceVersion == "0"
	watcher, warnings, err := c.cache.Watch(ctx, query, cache.WatchOptions{
		ResourceVersion: options.ResourceVersion,
		InitialEvents:   ptr.Deref(options.SendInitialEvents, fromStart),
		Bookmarks:       options.AllowWatchBookmarks,
	})
	warn(ctx, warnings...)
	return watcher, c.explainNotBound(ctx, err)
}

func (c *collection) query(ctx context.Context, options *metainternalversion.ListOptions) (*cache.Query, error) {
	for _, selector := range []fmt.Stringer{options.LabelSelector, options.FieldSelector} {
		if selector != nil && len(selector.String()) > maxSelectorBytes {
			return nil, apierrors.NewBadRequest(fmt.Sprintf("a selector is longer than %d bytes: shorten it", maxSelectorBytes))
		}
	}
	selection := cache.Selection{
		Namespaced: c.namespaced, Namespace: request.NamespaceValue(ctx), Labels: options.LabelSelector, Fields: options.FieldSelector,
	}
	if c.perKind {
		info, ok := request.RequestInfoFrom(ctx)
		if !ok {
			return nil, apierrors.NewInternalError(errors.New("the request has no RequestInfo"))
		}
		selection.Resource = info.Resource
	}
	query := cache.NewQuery(selection)
	if err := checkNamespace(query.Namespace()); err != nil {
		return nil, err
	}
	// Until the first bindings are known, the cache could only answer with an empty list.
	_, err := c.bindings.Active(ctx)
	return query, err
}

// explainNotBound gives a list of one kind the error that a get of one of its objects would have.
func (c *collection) explainNotBound(ctx context.Context, err error) error {
	if !errors.Is(err, cache.ErrNotBound) {
		return err
	}
	info, _ := request.RequestInfoFrom(ctx)
	t := &target{namespace: request.NamespaceValue(ctx), asked: v1alpha1.Resource(info.Resource)}
	if _, err := c.findBinding(ctx, info.Resource, t); err != nil {
		return err
	}
	// A field selector names a namespace that no binding covers, or the binding is just being added or removed.
	return t.notBound(info.Resource + " in the selected namespaces")
}
