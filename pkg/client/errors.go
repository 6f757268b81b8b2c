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
	// ErrSuperseded means that a mark was about an older generation, and was not stored because it would
	// have misstated the current one. A controller can ignore it, and go on to the current generation.
	ErrSuperseded = errors.New("the report is superseded")
	// ErrPhaseNotStored means that the binding's verbosity is generation, so that a failure cannot be reported.
	ErrPhaseNotStored = errors.New("the binding does not carry the phase")
	// ErrRevisionNotStored means that a success was stored without its revision, since the binding has no field for one.
	ErrRevisionNotStored = errors.New("the binding does not carry the revision")
	// ErrUnverified means that the target cannot prove its sync, as when its controller reports no generation.
	ErrUnverified = errors.New("the sync cannot be verified")
	// ErrPartialList means that a list may lack objects, or hold outdated ones.
	ErrPartialList = errors.New(v1alpha1.PartialListWarning)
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

// lacksPermission tells a 403 of the authorizer, which is about one route, from one of admission.
func lacksPermission(err error) bool {
	return apierrors.IsForbidden(err) && !apierrors.HasStatusCause(err, v1alpha1.CauseAdmissionDenied)
}

// classify wraps an answer of the server in this package's error for it, if there is one.
func classify(err error) error {
	var status apierrors.APIStatus
	if !errors.As(err, &status) {
		return err
	}
	switch details := status.Status().Details; {
	case apierrors.HasStatusCause(err, v1alpha1.CauseAdmissionDenied):
		return err
	case apierrors.HasStatusCause(err, v1alpha1.CauseSuperseded):
		return fmt.Errorf("%w: %w", ErrSuperseded, err)
	case apierrors.HasStatusCause(err, v1alpha1.CauseTargetReplaced):
		return fmt.Errorf("%w: %w", ErrTargetGone, err)
	case !apierrors.IsNotFound(err):
		return err
	case apierrors.HasStatusCause(err, v1alpha1.CauseKindNotBound):
		return fmt.Errorf("%w: %w", ErrNotBound, err)
	case apierrors.IsUnexpectedServerError(err), details == nil, details.Name == "":
		return fmt.Errorf("%w: %w", ErrNotInstalled, err)
	default:
		return fmt.Errorf("%w: %w", ErrTargetGone, err)
	}
}
