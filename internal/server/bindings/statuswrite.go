package bindings

import (
	"context"
	"reflect"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// statusHoldOff is how long a replica lets another's status stand. Replicas that disagree, as during
// a rollout of a new config file, would otherwise overwrite each other without pause.
const statusHoldOff = time.Minute

// writeStatuses writes each status that is not as this replica finds it. declared is in the order of the known objects.
func (o *bindingObjects) writeStatuses(ctx context.Context, declared []configv1alpha1.SyncStateBinding) {
	for i, known := range o.known {
		want := declared[i].Status
		object, differs := withStatus(known.object, want)
		if differs && reflect.DeepEqual(want, known.reported) && time.Since(known.reportedAt) < statusHoldOff {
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
		known.reported, known.reportedAt = want, time.Now()
	}
}

// withStatus returns a copy of an object with a status, and whether it had another.
func withStatus(stored *configv1alpha1.SyncStateBinding, want configv1alpha1.SyncStateBindingStatus) (*configv1alpha1.SyncStateBinding, bool) {
	object := *stored
	ready := want.Conditions[0]
	ready.ObservedGeneration = stored.Generation
	want.Conditions = slices.Clone(stored.Status.Conditions)
	meta.SetStatusCondition(&want.Conditions, ready)
	object.Status = want
	return &object, !equality.Semantic.DeepEqual(want, stored.Status)
}
