package follow

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/rest"
)

// startupRefusal is longer than a starting kube-apiserver refuses everybody. After it, a refusal of /readyz is taken for that of
// a proxy or for wrong credentials, and tells nothing.
const startupRefusal = 10 * time.Second

// ErrNotReady says that kube-apiserver's answers cannot be believed now.
var ErrNotReady = errors.New("kube-apiserver is not ready")

// Readiness returns a Follower's Ready.
func Readiness(client rest.Interface) func(context.Context) error {
	var refusedSince atomic.Pointer[time.Time]
	return func(ctx context.Context) error {
		err := client.Get().AbsPath("/readyz").MaxRetries(0).Do(ctx).Error()
		if apierrors.IsUnauthorized(err) || apierrors.IsForbidden(err) {
			refusedSince.CompareAndSwap(nil, new(time.Now()))
			if since := refusedSince.Load(); since != nil && time.Since(*since) >= startupRefusal {
				return nil
			}
			return fmt.Errorf("%w, or does not accept your credentials: /readyz is %s", ErrNotReady, apierrors.ReasonForError(err))
		}
		refusedSince.Store(nil)
		var status apierrors.APIStatus
		switch {
		case apierrors.IsNotFound(err):
			return nil
		case errors.As(err, &status):
			return fmt.Errorf("%w: see `kubectl get --raw '/readyz?verbose'`", ErrNotReady)
		}
		return err
	}
}
