package registry

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metainternalversion "k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/apiserver/pkg/registry/rest"
	"k8s.io/utils/ptr"

	"github.com/syncstate/syncstate/internal/cache"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// maxSelectorBytes bounds the work for each object, and keeps the upstream URL within what any proxy takes.
const maxSelectorBytes = 4 << 10

// collection serves every bound kind of one scope.
type collection struct {
	*single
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
func (c *collection) List(ctx context.Context, options *metainternalversion.ListOptions) (runtime.Object, error) {
	ctx, cancel := withHeadroom(ctx)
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
		return nil, err
	}
	warn(ctx, list.Warnings...)

	metadata := metav1.ListMeta{ResourceVersion: list.Cursor}
	if c.namespaced {
		return &v1alpha1.SyncStateList{ListMeta: metadata, Items: views[v1alpha1.SyncState](list.Items)}, nil
	}
	return &v1alpha1.ClusterSyncStateList{ListMeta: metadata, Items: views[v1alpha1.ClusterSyncState](list.Items)}, nil
}

func views[View v1alpha1.SyncState | v1alpha1.ClusterSyncState](items []cache.Item) []View {
	all := make([]View, len(items))
	for i, item := range items {
		all[i] = View(item.Kind().View(item.Record))
	}
	return all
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
	return watcher, err
}

func (c *collection) query(ctx context.Context, options *metainternalversion.ListOptions) (*cache.Query, error) {
	for _, selector := range []fmt.Stringer{options.LabelSelector, options.FieldSelector} {
		if selector != nil && len(selector.String()) > maxSelectorBytes {
			return nil, apierrors.NewBadRequest(fmt.Sprintf("a selector is longer than %d bytes: shorten it", maxSelectorBytes))
		}
	}
	query := cache.NewQuery(c.namespaced, request.NamespaceValue(ctx), options.LabelSelector, options.FieldSelector)
	return query, checkNamespace(query.Namespace())
}
