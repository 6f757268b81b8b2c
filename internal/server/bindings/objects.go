package bindings

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/kinds"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned"
	configlisters "github.com/syncstate/syncstate/pkg/generated/listers/config/v1alpha1"
)

// listBindingsTimeout leaves a check the time to go on without the list.
const listBindingsTimeout = checkTimeout / 2

// bindingObjects follows the SyncStateBindings, for as long as their CRD is installed.
type bindingObjects struct {
	client   versioned.Interface
	onChange func()

	watch *bindingWatch
	// known is the objects as last listed, oldest first.
	known []*knownObject
}

// bindingWatch is an informer that is replaced after its first failure. Left alone it would back off, and nobody could
// tell whether it is current.
type bindingWatch struct {
	informer cache.SharedIndexInformer
	stop     context.CancelFunc
	failure  atomic.Pointer[error]
}

type knownObject struct {
	object *configv1alpha1.SyncStateBinding
	source *binding.Source
	// reported is the status that this replica last wrote or found written.
	reported   configv1alpha1.SyncStateBindingStatus
	reportedAt time.Time
}

// sources returns the objects' sources as last listed, oldest first.
func (o *bindingObjects) sources() []*binding.Source {
	sources := make([]*binding.Source, len(o.known))
	for i, known := range o.known {
		sources[i] = known.source
	}
	return sources
}

func (o *bindingObjects) stopWatch() {
	if o.watch != nil {
		o.watch.stop()
		o.watch = nil
	}
}

// refresh brings the known objects up to date. After an error they are as they were. The watch runs until lifetime ends.
func (o *bindingObjects) refresh(lifetime, ctx context.Context, d *kinds.Set) error {
	if d.Kind(configv1alpha1.SchemeGroupVersion.WithKind("SyncStateBinding")) == nil {
		o.stopWatch()
		o.known = nil
		return nil
	}
	if o.watch == nil || o.watch.failure.Load() != nil {
		o.stopWatch()
		if err := o.startWatch(lifetime); err != nil {
			return err
		}
	}
	list, err := o.watch.list(ctx)
	if apierrors.IsForbidden(err) {
		return fmt.Errorf("SyncStateBindings cannot be listed: %s", binding.MissingPermission(binding.ReadRule(configv1alpha1.Resource("syncstatebindings"))))
	}
	if err != nil {
		return fmt.Errorf("SyncStateBindings cannot be listed: %w", err)
	}

	slices.SortFunc(list, func(a, b *configv1alpha1.SyncStateBinding) int {
		return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
	})
	previous := make(map[types.UID]*knownObject, len(o.known))
	for _, known := range o.known {
		previous[known.object.UID] = known
	}
	o.known = make([]*knownObject, len(list))
	for i, object := range list {
		known := previous[object.UID]
		if known == nil || known.object.Generation != object.Generation {
			known = &knownObject{source: binding.FromObject(object)}
		}
		known.object = object
		o.known[i] = known
	}
	return nil
}

func (o *bindingObjects) startWatch(lifetime context.Context) error {
	listWatch := newRelistingListWatch(o.client.ConfigV1alpha1().SyncStateBindings())
	w := &bindingWatch{informer: cache.NewSharedIndexInformer(listWatch, &configv1alpha1.SyncStateBinding{}, 0, cache.Indexers{})}
	if err := w.informer.SetWatchErrorHandlerWithContext(func(ctx context.Context, _ *cache.Reflector, err error) {
		if errors.Is(err, errListFirst) {
			return
		}
		w.failure.Store(&err)
		klog.FromContext(ctx).V(2).Info("Cannot follow SyncStateBindings", "err", err)
	}); err != nil {
		return err
	}
	if _, err := w.informer.AddEventHandler(cache.ResourceEventHandlerDetailedFuncs{
		AddFunc: func(_ any, isInInitialList bool) {
			if !isInInitialList {
				o.onChange()
			}
		},
		DeleteFunc: func(any) { o.onChange() },
		UpdateFunc: func(before, after any) {
			a, _ := before.(*configv1alpha1.SyncStateBinding)
			b, _ := after.(*configv1alpha1.SyncStateBinding)
			if a.Generation != b.Generation || a.UID != b.UID {
				o.onChange()
			}
		},
	}); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(lifetime)
	w.stop, o.watch = stop, w
	go w.informer.RunWithContext(ctx)
	return nil
}

// list waits until the informer has its first list, or has failed to get one.
func (w *bindingWatch) list(ctx context.Context) ([]*configv1alpha1.SyncStateBinding, error) {
	if err := wait.PollUntilContextTimeout(ctx, 10*time.Millisecond, listBindingsTimeout, true, func(context.Context) (bool, error) {
		failure := w.failure.Load()
		if failure != nil && w.informer.LastSyncResourceVersion() == "" {
			return false, *failure
		}
		return w.informer.HasSynced(), nil
	}); err != nil {
		return nil, err
	}
	return configlisters.NewSyncStateBindingLister(w.informer.GetIndexer()).List(labels.Everything())
}
