package binding

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned"
	configinformers "github.com/syncstate/syncstate/pkg/generated/informers/externalversions/config/v1alpha1"
	configlisters "github.com/syncstate/syncstate/pkg/generated/listers/config/v1alpha1"
)

// statusHoldOff is how long a replica lets another's verdict stand. Replicas that disagree, as during
// a rollout of a new config file, would otherwise overwrite each other without pause.
const statusHoldOff = time.Minute

var errObjectsForbidden = errors.New("SyncStateBindings are not active because " + MissingPermission(ReadRule(configv1alpha1.Resource("syncstatebindings"))))

// objects follows the SyncStateBindings, for as long as their CRD is installed, and reports on them.
type objects struct {
	client   versioned.Interface
	onChange func()

	informer  cache.SharedIndexInformer
	stop      context.CancelFunc
	forbidden atomic.Bool
	known     map[types.UID]*knownObject
}

type knownObject struct {
	object *configv1alpha1.SyncStateBinding
	source *Source
	// reported is the verdict that this replica last wrote or found written.
	reported   readiness
	reportedAt time.Time
}

// sources returns the objects' sources, oldest first. The informer runs until lifetime ends.
func (o *objects) sources(lifetime, ctx context.Context, installed bool) ([]*Source, error) {
	if !installed {
		if o.informer != nil {
			o.stop()
		}
		o.informer, o.known = nil, nil
		return nil, nil
	}
	if o.informer == nil {
		if err := o.start(lifetime); err != nil {
			return nil, err
		}
	}
	if err := wait.PollUntilContextCancel(ctx, 10*time.Millisecond, true, func(context.Context) (bool, error) {
		if !o.informer.HasSynced() && o.forbidden.Load() {
			return false, errObjectsForbidden
		}
		return o.informer.HasSynced(), nil
	}); err != nil {
		return nil, err
	}

	list, err := configlisters.NewSyncStateBindingLister(o.informer.GetIndexer()).List(labels.Everything())
	if err != nil {
		return nil, err
	}
	slices.SortFunc(list, func(a, b *configv1alpha1.SyncStateBinding) int {
		return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
	})
	previous := o.known
	o.known = make(map[types.UID]*knownObject, len(list))
	sources := make([]*Source, len(list))
	for i, object := range list {
		known := previous[object.UID]
		if known == nil || known.object.Generation != object.Generation {
			known = &knownObject{source: NewSource(object.Name, &object.Spec, field.NewPath("spec"))}
		}
		known.object = object
		o.known[object.UID], sources[i] = known, known.source
	}
	return sources, nil
}

func (o *objects) start(lifetime context.Context) error {
	informer := configinformers.NewSyncStateBindingInformer(o.client, 0, cache.Indexers{})
	o.forbidden.Store(false)
	if err := informer.SetWatchErrorHandlerWithContext(func(ctx context.Context, _ *cache.Reflector, err error) {
		o.forbidden.Store(apierrors.IsForbidden(err))
		klog.FromContext(ctx).V(2).Info("Cannot follow SyncStateBindings", "err", err)
	}); err != nil {
		return err
	}
	if _, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc:    func(any) { o.onChange() },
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
	o.informer, o.stop = informer, stop
	go informer.RunWithContext(ctx)
	return nil
}

// report writes each Ready condition that is not as this replica finds it.
func (o *objects) report(ctx context.Context, outcomes []*outcome) {
	verdicts := make(map[*Source]readiness, len(outcomes))
	for _, outcome := range outcomes {
		verdicts[outcome.source] = outcome.ready
	}
	for _, known := range o.known {
		ready := verdicts[known.source]
		object := known.object.DeepCopy()
		differs := meta.SetStatusCondition(&object.Status.Conditions, metav1.Condition{
			Type: configv1alpha1.ConditionReady, Status: ready.status, Reason: ready.reason, Message: ready.message, ObservedGeneration: object.Generation,
		})
		if differs && ready == known.reported && time.Since(known.reportedAt) < statusHoldOff {
			continue
		}
		if differs {
			_, err := o.client.ConfigV1alpha1().SyncStateBindings().UpdateStatus(ctx, object, metav1.UpdateOptions{FieldManager: "syncstate"})
			if err != nil {
				// A conflict is another replica having been quicker. The next check sees what it wrote.
				if !apierrors.IsConflict(err) && !apierrors.IsNotFound(err) && ctx.Err() == nil {
					klog.FromContext(ctx).Error(err, "Cannot write a binding's status", "binding", object.Name)
				}
				continue
			}
		}
		known.reported, known.reportedAt = ready, time.Now()
	}
}
