package binding

import (
	"context"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"
)

// statusHoldOff is how long a replica lets another's status stand. Replicas that disagree, as during
// a rollout of a new config file, would otherwise overwrite each other without pause.
const statusHoldOff = time.Minute

// writeStatuses writes each status that is not as this replica finds it.
func (o *bindingObjects) writeStatuses(ctx context.Context, statuses map[*Source]*sourceStatus) {
	for _, known := range o.known {
		want := statuses[known.source]
		status, differs := want.applyTo(known.object)
		if differs && want.equal(known.reported) && time.Since(known.reportedAt) < statusHoldOff {
			continue
		}
		if differs {
			object := known.object.DeepCopy()
			object.Status = *status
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
