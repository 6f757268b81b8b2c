package wait

import (
	"context"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/component-helpers/storage/volume"

	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// claimRecheck is the time between looks at a claim that has not changed. Its class or its event can come later.
const claimRecheck = 5 * time.Second

// claims finds the PersistentVolumeClaims that wait for a first consumer, which their own status does not say.
type claims struct {
	client kubernetes.Interface
	known  map[types.UID]claimAnswer
}

type claimAnswer struct {
	resourceVersion string
	inspection      inspection
}

func newClaims(config *rest.Config) (*claims, error) {
	client, err := kubernetes.NewForConfig(config)
	return &claims{client: client, known: map[types.UID]claimAnswer{}}, err
}

func isUnboundClaim(state *v1alpha1.SyncState) bool {
	reason := views.Synced(state).Reason
	pending := reason == v1alpha1.ReasonProgressing || reason == v1alpha1.ReasonNeverSynced
	return pending && state.Spec.Target.Resource == "persistentvolumeclaims.core"
}

func (c *claims) inspect(ctx context.Context, state *v1alpha1.SyncState) inspection {
	answer := c.known[state.Spec.Target.UID]
	if answer.resourceVersion != state.ResourceVersion || time.Now().After(answer.inspection.RecheckAt) {
		answer.resourceVersion, answer.inspection.awaitsConsumer = state.ResourceVersion, c.awaitsConsumer(ctx, state)
		answer.inspection.RecheckAt = time.Now().Add(claimRecheck)
		c.known[state.Spec.Target.UID] = answer
	}
	return answer.inspection
}

// awaitsConsumer is false where it cannot be told, and the claim is then waited for.
func (c *claims) awaitsConsumer(ctx context.Context, state *v1alpha1.SyncState) bool {
	claim, err := c.client.CoreV1().PersistentVolumeClaims(state.Namespace).Get(ctx, state.Spec.Target.Name, metav1.GetOptions{})
	if err != nil {
		return false
	}
	className := volume.GetPersistentVolumeClaimClass(claim)
	hasConsumer := claim.Annotations[volume.AnnSelectedNode] != ""
	if claim.Status.Phase != corev1.ClaimPending || claim.Spec.VolumeName != "" || className == "" || hasConsumer {
		return false
	}
	class, err := c.client.StorageV1().StorageClasses().Get(ctx, className, metav1.GetOptions{})
	if err == nil {
		return class.VolumeBindingMode != nil && *class.VolumeBindingMode == storagev1.VolumeBindingWaitForFirstConsumer
	}
	// A namespace's users may seldom read classes, but they may read what the volume controller says.
	selector := fields.OneTermEqualSelector("involvedObject.uid", string(claim.UID))
	events, err := c.client.CoreV1().Events(claim.Namespace).List(ctx, metav1.ListOptions{FieldSelector: selector.String()})
	return err == nil && slices.ContainsFunc(events.Items, func(event corev1.Event) bool { return event.Reason == "WaitForFirstConsumer" })
}
