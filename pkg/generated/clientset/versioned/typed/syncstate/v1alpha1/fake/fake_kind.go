// This file is not generated, and nor are the expansions that it fakes.

package fake

import (
	"context"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	typed "github.com/syncstate/syncstate/pkg/generated/clientset/versioned/typed/syncstate/v1alpha1"
)

func (c *fakeSyncStates) OfKind(resource string) typed.KindInterface[*v1alpha1.SyncStateList] {
	return fakeKind[*v1alpha1.SyncState, *v1alpha1.SyncStateList]{collection: c, resource: resource}
}

func (c *fakeClusterSyncStates) OfKind(resource string) typed.KindInterface[*v1alpha1.ClusterSyncStateList] {
	return fakeKind[*v1alpha1.ClusterSyncState, *v1alpha1.ClusterSyncStateList]{collection: c, resource: resource}
}

// fakeKind shows those views of the collection that are named "<resource>:<name>".
type fakeKind[View copyableView[View], List runtime.Object] struct {
	collection typed.KindInterface[List]
	resource   string
}

func (k fakeKind[View, List]) List(ctx context.Context, options metav1.ListOptions) (List, error) {
	list, err := k.collection.List(ctx, options)
	if err != nil {
		return list, err
	}
	items, err := meta.ExtractList(list)
	if err != nil {
		return list, err
	}
	var own []runtime.Object
	for _, item := range items {
		if view, ok := k.withTargetName(item); ok {
			own = append(own, view)
		}
	}
	return list, meta.SetList(list, own)
}

func (k fakeKind[View, List]) Watch(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
	watcher, err := k.collection.Watch(ctx, options)
	if err != nil {
		return nil, err
	}
	return watch.Filter(watcher, func(event watch.Event) (watch.Event, bool) {
		if event.Type == watch.Error || event.Type == watch.Bookmark {
			return event, true
		}
		view, ok := k.withTargetName(event.Object)
		return watch.Event{Type: event.Type, Object: view}, ok
	}), nil
}

// withTargetName reports false for a view of another resource.
func (k fakeKind[View, List]) withTargetName(object runtime.Object) (runtime.Object, bool) {
	view, ok := object.(View)
	if !ok {
		return nil, false
	}
	resource, name, _ := v1alpha1.SplitName(view.GetName())
	return renamed(view, name), resource == k.resource
}
