// This file is not generated, and nor are the expansions that it fakes.

package fake

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	typed "github.com/syncstate/syncstate/pkg/generated/clientset/versioned/typed/syncstate/v1alpha1"
)

func (c *fakeSyncStates) For(resource string) typed.SubresourceInterface[*v1alpha1.SyncState] {
	return fakeSubresource[*v1alpha1.SyncState]{c, resource}
}

func (c *fakeClusterSyncStates) For(resource string) typed.SubresourceInterface[*v1alpha1.ClusterSyncState] {
	return fakeSubresource[*v1alpha1.ClusterSyncState]{c, resource}
}

type copyableView[View any] interface {
	runtime.Object
	metav1.Object
	DeepCopy() View
}

// fakeSubresource keeps its views in the collection, as "<resource>:<name>", so that a test sees the
// same object by either route.
type fakeSubresource[View copyableView[View]] struct {
	collection interface {
		Get(context.Context, string, metav1.GetOptions) (View, error)
		Update(context.Context, View, metav1.UpdateOptions) (View, error)
		Patch(context.Context, string, types.PatchType, []byte, metav1.PatchOptions, ...string) (View, error)
	}
	resource string
}

func (s fakeSubresource[View]) Get(ctx context.Context, name string, options metav1.GetOptions) (View, error) {
	view, err := s.collection.Get(ctx, v1alpha1.JoinName(s.resource, name), options)
	return renamed(view, name), err
}

func (s fakeSubresource[View]) Update(ctx context.Context, view View, options metav1.UpdateOptions) (View, error) {
	updated, err := s.collection.Update(ctx, renamed(view, v1alpha1.JoinName(s.resource, view.GetName())), options)
	return renamed(updated, view.GetName()), err
}

func (s fakeSubresource[View]) Patch(ctx context.Context, name string, patchType types.PatchType, data []byte, options metav1.PatchOptions) (View, error) {
	view, err := s.collection.Patch(ctx, v1alpha1.JoinName(s.resource, name), patchType, data, options, v1alpha1.Subresource)
	return renamed(view, name), err
}

func renamed[View copyableView[View]](view View, name string) View {
	view = view.DeepCopy()
	view.SetName(name)
	return view
}
