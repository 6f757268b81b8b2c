package bindings

import (
	"context"
	"errors"
	"sync/atomic"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"

	configclient "github.com/syncstate/syncstate/pkg/generated/clientset/versioned/typed/config/v1alpha1"
)

// errListFirst makes a reflector list again. It is no failure.
var errListFirst = errors.New("a watch of SyncStateBindings is not resumed")

// relistingListWatch puts a consistent list before every watch. After a restore of etcd, kube-apiserver would accept a
// watch from the old, higher resourceVersion, and never tell of the bindings that the restore has brought back.
type relistingListWatch struct {
	*cache.ListWatch
}

// IsWatchListSemanticsUnSupported keeps the reflector from streaming its list.
func (relistingListWatch) IsWatchListSemanticsUnSupported() bool { return true }

func newRelistingListWatch(client configclient.SyncStateBindingInterface) relistingListWatch {
	var justListed atomic.Bool
	return relistingListWatch{&cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			options.ResourceVersion = ""
			justListed.Store(true)
			return client.List(ctx, options)
		},
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			if !justListed.Swap(false) {
				return nil, errListFirst
			}
			return client.Watch(ctx, options)
		},
	}}
}
