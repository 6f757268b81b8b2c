// Package views lets client code treat SyncStates and ClusterSyncStates as one type.
package views

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned"
	typed "github.com/syncstate/syncstate/pkg/generated/clientset/versioned/typed/syncstate/v1alpha1"
)

// Route reaches single views.
type Route struct {
	Get   func(ctx context.Context, name string, options metav1.GetOptions) (*v1alpha1.SyncState, error)
	Patch func(ctx context.Context, name string, pt types.PatchType, data []byte, options metav1.PatchOptions) (*v1alpha1.SyncState, error)
}

// Collection is either collection.
type Collection struct {
	Route
	List  func(context.Context, metav1.ListOptions) (*v1alpha1.SyncStateList, error)
	Watch func(context.Context, metav1.ListOptions) (watch.Interface, error)
	// WatchKind watches under one kind's permission. Its views have their targets' names.
	WatchKind func(ctx context.Context, resource string, options metav1.ListOptions) (watch.Interface, error)
	// For returns a kind's subresource.
	For func(resource string) Route
}

// Of returns the collection of a scope.
func Of(clientset versioned.Interface, namespaced bool, namespace string) Collection {
	if namespaced {
		states := clientset.SyncstateV1alpha1().SyncStates(namespace)
		c := collection(states, states.List)
		c.WatchKind = func(ctx context.Context, resource string, options metav1.ListOptions) (watch.Interface, error) {
			return states.OfKind(resource).Watch(ctx, options)
		}
		return c
	}
	states := clientset.SyncstateV1alpha1().ClusterSyncStates()
	c := collection(states, asSyncStateList(states.List))
	c.WatchKind = func(ctx context.Context, resource string, options metav1.ListOptions) (watch.Interface, error) {
		return states.OfKind(resource).Watch(ctx, options)
	}
	return c
}

// CollectionResource returns the resource of a scope's collection.
func CollectionResource(namespaced bool) string {
	if namespaced {
		return "syncstates"
	}
	return "clustersyncstates"
}

func asSyncStateList(
	listCluster func(context.Context, metav1.ListOptions) (*v1alpha1.ClusterSyncStateList, error),
) func(context.Context, metav1.ListOptions) (*v1alpha1.SyncStateList, error) {
	return func(ctx context.Context, options metav1.ListOptions) (*v1alpha1.SyncStateList, error) {
		cluster, err := listCluster(ctx, options)
		if err != nil {
			return nil, err
		}
		list := &v1alpha1.SyncStateList{ListMeta: cluster.ListMeta}
		for _, item := range cluster.Items {
			list.Items = append(list.Items, v1alpha1.SyncState(item))
		}
		return list, nil
	}
}

type generated[View runtime.Object] interface {
	Get(context.Context, string, metav1.GetOptions) (View, error)
	Patch(context.Context, string, types.PatchType, []byte, metav1.PatchOptions, ...string) (View, error)
	Watch(context.Context, metav1.ListOptions) (watch.Interface, error)
	For(string) typed.SubresourceInterface[View]
}

func collection[View runtime.Object](
	states generated[View], list func(context.Context, metav1.ListOptions) (*v1alpha1.SyncStateList, error),
) Collection {
	patch := func(ctx context.Context, name string, patchType types.PatchType, data []byte, options metav1.PatchOptions) (View, error) {
		return states.Patch(ctx, name, patchType, data, options)
	}
	return Collection{
		Route: route(states.Get, patch), List: list, Watch: states.Watch,
		For: func(resource string) Route { return route(states.For(resource).Get, states.For(resource).Patch) },
	}
}

func route[View runtime.Object](
	get func(context.Context, string, metav1.GetOptions) (View, error),
	patch func(context.Context, string, types.PatchType, []byte, metav1.PatchOptions) (View, error),
) Route {
	unify := func(view View, err error) (*v1alpha1.SyncState, error) {
		state, _ := From(view)
		return state, err
	}
	return Route{
		Get: func(ctx context.Context, name string, options metav1.GetOptions) (*v1alpha1.SyncState, error) {
			return unify(get(ctx, name, options))
		},
		Patch: func(ctx context.Context, name string, pt types.PatchType, data []byte, options metav1.PatchOptions) (*v1alpha1.SyncState, error) {
			return unify(patch(ctx, name, pt, data, options))
		},
	}
}

// From returns a view of either scope as a SyncState, and false for any other object.
func From(object runtime.Object) (*v1alpha1.SyncState, bool) {
	if cluster, ok := object.(*v1alpha1.ClusterSyncState); ok {
		return (*v1alpha1.SyncState)(cluster), true
	}
	state, ok := object.(*v1alpha1.SyncState)
	return state, ok
}
