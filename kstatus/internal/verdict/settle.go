package verdict

import (
	"context"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
)

// pollInterval lets a controller's report end a hold early.
const pollInterval = time.Second

// Getter is the part of kstatus's ClusterReader that Settle needs.
type Getter interface {
	Get(ctx context.Context, key types.NamespacedName, object *unstructured.Unstructured) error
}

// Settle returns the object once its verdict no longer depends on the time. kstatus's watcher asks about an object only
// when that changes, so it would never learn that a hold has ended. The last read begins after the hold, since the object
// at hand may have been waiting in a queue.
func Settle(ctx context.Context, cluster Getter, object *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	var readAt time.Time
	for {
		verdict, err := Of(object, time.Now())
		if err != nil || !readAt.Before(verdict.heldUntil) {
			return object, err
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(min(time.Until(verdict.heldUntil), pollInterval)):
		}
		current := &unstructured.Unstructured{}
		current.SetGroupVersionKind(object.GroupVersionKind())
		readAt = time.Now()
		switch err := cluster.Get(ctx, types.NamespacedName{Namespace: object.GetNamespace(), Name: object.GetName()}, current); {
		case err == nil:
			object = current
		case apierrors.IsNotFound(err), !readAt.Before(verdict.heldUntil):
			return nil, err
		}
	}
}
