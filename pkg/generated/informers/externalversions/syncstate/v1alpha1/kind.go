// This file is not generated: informer-gen cannot express a resource that is only known at run time.

package v1alpha1

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned"
	typed "github.com/syncstate/syncstate/pkg/generated/clientset/versioned/typed/syncstate/v1alpha1"
)

// KindInformerOptions are the optional settings of an informer for one kind.
type KindInformerOptions struct {
	// TweakListOptions can set selectors.
	TweakListOptions func(*metav1.ListOptions)
	// Informer has the resync period and the indexers.
	Informer cache.SharedIndexInformerOptions
}

// NewSyncStateInformerOfKind constructs an informer for one namespaced kind, such as "toys.example.com" or
// "pods.core~lb". Its views have their targets' names, and it needs list and watch on that resource alone.
func NewSyncStateInformerOfKind(client versioned.Interface, resource, namespace string, options KindInformerOptions) cache.SharedIndexInformer {
	return newKindInformer(client, client.SyncstateV1alpha1().SyncStates(namespace).OfKind(resource), &v1alpha1.SyncState{}, options)
}

// NewClusterSyncStateInformerOfKind is NewSyncStateInformerOfKind for a cluster-scoped kind.
func NewClusterSyncStateInformerOfKind(client versioned.Interface, resource string, options KindInformerOptions) cache.SharedIndexInformer {
	return newKindInformer(client, client.SyncstateV1alpha1().ClusterSyncStates().OfKind(resource), &v1alpha1.ClusterSyncState{}, options)
}

func newKindInformer[List runtime.Object](
	client versioned.Interface, kind typed.KindInterface[List], example runtime.Object, options KindInformerOptions,
) cache.SharedIndexInformer {
	tweaked := func(listOptions metav1.ListOptions) metav1.ListOptions {
		if options.TweakListOptions != nil {
			options.TweakListOptions(&listOptions)
		}
		return listOptions
	}
	listWatch := &cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, listOptions metav1.ListOptions) (runtime.Object, error) {
			return kind.List(ctx, tweaked(listOptions))
		},
		WatchFuncWithContext: func(ctx context.Context, listOptions metav1.ListOptions) (watch.Interface, error) {
			return kind.Watch(ctx, tweaked(listOptions))
		},
	}
	return cache.NewSharedIndexInformerWithOptions(cache.ToListWatcherWithWatchListSemantics(listWatch, client), example, options.Informer)
}
