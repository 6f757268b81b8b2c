package cli

import (
	"errors"
	"fmt"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

// Exit codes. Scripts depend on them.
const (
	ExitOther        = 1
	ExitSyncFailed   = 2
	ExitTimeout      = 3
	ExitNothingBound = 4
	ExitUnverified   = 5
	ExitReplaced     = 6
)

// ExitError ends the program with a code. An empty message prints nothing.
type ExitError struct {
	Code    int
	Message string
}

func (e *ExitError) Error() string { return e.Message }

// AsExit returns how an error ends the program.
func AsExit(err error) *ExitError {
	if exit, ok := errors.AsType[*ExitError](err); ok {
		return exit
	}
	return &ExitError{Code: ExitOther, Message: Explain(err)}
}

// Explain words the common failures as one line that says what to do.
func Explain(err error) string { return explain(err, "") }

// ExplainWrite is Explain for a command that reports a state, whichever of its requests has failed.
func ExplainWrite(err error) string { return explain(err, " --writer") }

func explain(err error, roleFlags string) string {
	var status apierrors.APIStatus
	errors.As(err, &status)
	switch {
	case errors.Is(err, client.ErrNotInstalled):
		return "syncstate is not installed in this cluster: check your context, or install it with " +
			"`kubectl apply -k artifacts/deploy` from its repository"
	case apierrors.IsServiceUnavailable(err) && apierrors.IsUnexpectedServerError(err):
		return "the syncstate server is not answering: see why with `kubectl describe apiservice v1alpha1.syncstate.dev`"
	case apierrors.IsForbidden(err) && status.Status().Details != nil && status.Status().Details.Group == v1alpha1.GroupName:
		message := status.Status().Message
		if resource := status.Status().Details.Kind; strings.Contains(resource, ".") {
			return fmt.Sprintf("%s: ask an administrator to grant the Role that `kubectl syncstate rbac %s` prints", message, resource+roleFlags)
		}
		return message + ": name single objects, as in toy/robot, or ask an administrator to bind the ClusterRole syncstate-reader"
	case status != nil:
		return status.Status().Message
	}
	return err.Error()
}
