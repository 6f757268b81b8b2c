package client

import (
	"errors"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Test for these with errors.Is. Where the server answered with an error, that is wrapped too, so the
// apierrors.Is functions keep working.
var (
	// ErrTargetGone means that the target does not exist, or is another object of the same name.
	ErrTargetGone = errors.New("the target is gone")
	// ErrNotBound means that no binding covers the target's kind in its namespace.
	ErrNotBound = errors.New("the kind is not bound")
	// ErrNotInstalled means that the cluster does not serve syncstate.dev.
	ErrNotInstalled = errors.New("syncstate is not installed in this cluster")
)

// SyncError is a failure that the target's controller reported. Test for it with errors.As.
type SyncError struct {
	Target Target
	// Detail is the controller's own text. Treat it as untrusted before printing it to a terminal.
	Detail string
}

func (e *SyncError) Error() string {
	if e.Detail == "" {
		return e.Target.String() + " failed to sync"
	}
	return e.Target.String() + " failed to sync: " + e.Detail
}

func (t Target) gone(how string) error { return fmt.Errorf("%w: %s was %s", ErrTargetGone, t, how) }

// classify tells three kinds of 404 apart.
func classify(err error) error {
	var status apierrors.APIStatus
	if !apierrors.IsNotFound(err) || !errors.As(err, &status) {
		return err
	}
	switch details := status.Status().Details; {
	case apierrors.HasStatusCause(err, v1alpha1.CauseKindNotBound):
		return fmt.Errorf("%w: %w", ErrNotBound, err)
	case apierrors.IsUnexpectedServerError(err), details == nil, details.Name == "":
		return fmt.Errorf("%w: %w", ErrNotInstalled, err)
	default:
		return fmt.Errorf("%w: %w", ErrTargetGone, err)
	}
}
