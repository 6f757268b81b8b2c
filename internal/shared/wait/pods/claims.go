package pods

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/component-helpers/storage/volume"
	"k8s.io/utils/ptr"

	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/follow"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// waitingClaim is the record of a PersistentVolumeClaim that waits for a first consumer, which its own status does not say.
type waitingClaim struct{ id identity }

func (c *waitingClaim) identity() identity { return c.id }

func newWaitingClaim(object runtime.Object, _ *waitingClaim, _ sighting) *waitingClaim {
	id, _ := identify(object.(metav1.Object))
	return &waitingClaim{id: id}
}

func isUnboundClaim(state *v1alpha1.SyncState) bool {
	reason := views.Synced(state).Reason
	pending := reason == v1alpha1.ReasonProgressing || reason == v1alpha1.ReasonNeverSynced
	return pending && state.Spec.Target.Resource == "persistentvolumeclaims.core"
}

// awaitsConsumer is false where it cannot be told, and the claim is then waited for.
func (in *inspection) awaitsConsumer(name string) bool {
	i := in.inspector
	i.mutex.Lock()
	if in.cache.claims[name] == nil {
		read := func(ctx context.Context) (*follow.Snapshot[runtime.Object], error) {
			return i.readClaim(ctx, in.namespace, name)
		}
		in.cache.claims[name] = newStore(i, in.namespace, source{resource: "persistentvolumeclaims", read: read}, newWaitingClaim)
	}
	claims := in.cache.claims[name]
	i.mutex.Unlock()
	return in.await(claims) == nil && claims.get(name, "") != nil
}

// readClaim has the claim only if it waits for a consumer. It is polled, since the claim's class or its event can come later.
func (i *Inspector) readClaim(ctx context.Context, namespace, name string) (*follow.Snapshot[runtime.Object], error) {
	claim, err := i.client.CoreV1().PersistentVolumeClaims(namespace).Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	snapshot := &follow.Snapshot[runtime.Object]{}
	unbound := claim.Status.Phase == corev1.ClaimPending && claim.Spec.VolumeName == ""
	if !unbound {
		snapshot.Watch = neverChanges
	} else if claim.Annotations[volume.AnnSelectedNode] == "" && i.bindsLate(ctx, claim) {
		snapshot.Items = []runtime.Object{claim}
	}
	return snapshot, nil
}

func (i *Inspector) bindsLate(ctx context.Context, claim *corev1.PersistentVolumeClaim) bool {
	class, err := i.client.StorageV1().StorageClasses().Get(ctx, volume.GetPersistentVolumeClaimClass(claim), metav1.GetOptions{})
	if err == nil {
		return ptr.Deref(class.VolumeBindingMode, "") == storagev1.VolumeBindingWaitForFirstConsumer
	}
	// A namespace's users may seldom read classes, but they may read what the volume controller says.
	selector := fields.OneTermEqualSelector("involvedObject.uid", string(claim.UID))
	events, err := i.client.CoreV1().Events(claim.Namespace).List(ctx, metav1.ListOptions{FieldSelector: selector.String()})
	return err == nil && slices.ContainsFunc(events.Items, func(event corev1.Event) bool { return event.Reason == "WaitForFirstConsumer" })
}
