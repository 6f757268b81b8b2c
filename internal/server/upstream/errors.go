package upstream

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/klog/v2"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/projection"
)

// These errors, and Refusal, are for this package's users to put in terms of the caller's request. Every
// other error of this package is an API status that can be sent as it is.
var (
	// ErrNotFound means that the target, its /status or its whole kind is not there.
	ErrNotFound = errors.New("not found")
	// ErrNotSelected means that the target's labels do not match the binding's selector. It is a 404, which is what logs show.
	ErrNotSelected error = apierrors.NewGenericServerResponse(http.StatusNotFound, "get", schema.GroupResource{}, "", "", 0, false)
	// ErrConflict means that a guard seems to have failed. Only a read can confirm that the target has changed.
	ErrConflict = errors.New("the target has changed")
)

// Refusal is a write that the target's validation or admission turned down.
type Refusal struct {
	Causes field.ErrorList
}

func (r *Refusal) Error() string { return r.Causes.ToAggregate().Error() }

func statusOf(err error) metav1.Status {
	var status apierrors.APIStatus
	if errors.As(err, &status) {
		return status.Status()
	}
	return metav1.Status{}
}

func readError(ctx context.Context, b *binding.Binding, err error) error {
	logOriginal(ctx, b, err)
	switch status := statusOf(err); status.Code {
	case http.StatusNotFound:
		return ErrNotFound
	case http.StatusForbidden:
		missing := binding.MissingPermission(binding.ReadRule(b.GVR.GroupResource()))
		return apierrors.NewServiceUnavailable(b.Resource + " cannot be read: " + missing)
	case http.StatusBadRequest:
		return apierrors.NewBadRequest("kube-apiserver refused the name or selector for " + b.Resource)
	default:
		return unavailable(b.Resource+" cannot be read", err, true)
	}
}

var (
	deniedByAuthorizer = regexp.MustCompile(`^\S+ "[^"]*" is forbidden: User "[^"]*" cannot patch resource `)
	deniedByWebhook    = regexp.MustCompile(`^admission webhook "([a-z0-9.-]+)" denied the request`)
	deniedByPolicy     = regexp.MustCompile(`^\S+ "[^"]*" is forbidden: ValidatingAdmissionPolicy '([a-z0-9.-]+)'`)
)

func writeError(ctx context.Context, b *binding.Binding, change *projection.Change, err error) error {
	logOriginal(ctx, b, err)
	status := statusOf(err)
	refusedBy := func(who string) error {
		return &Refusal{field.ErrorList{field.Forbidden(field.NewPath("status"), "the target's "+who+refusedAndWithheld)}}
	}
	// Admission can answer with any code, so its messages are recognized first.
	if match := deniedByWebhook.FindStringSubmatch(status.Message); match != nil {
		return refusedBy(fmt.Sprintf("admission webhook %q", match[1]))
	}
	if match := deniedByPolicy.FindStringSubmatch(status.Message); match != nil {
		return refusedBy(fmt.Sprintf("admission policy %q", match[1]))
	}
	if errors.Is(err, ErrStarting) {
		return unavailable(b.Resource+" was not written", err, true)
	}
	switch status.Code {
	case http.StatusNotFound:
		return ErrNotFound
	case http.StatusConflict:
		return ErrConflict
	case http.StatusForbidden:
		if deniedByAuthorizer.MatchString(status.Message) {
			missing := binding.MissingPermission(binding.WriteRule(b.GVR.GroupResource()))
			return apierrors.NewServiceUnavailable(b.Resource + " cannot be written: " + missing)
		}
		return refusedBy("admission")
	case http.StatusUnprocessableEntity, http.StatusBadRequest:
		// A patch that does not apply is a 422 too, but unlike a validation error it has no cause.
		if status.Code == http.StatusUnprocessableEntity && (status.Details == nil || len(status.Details.Causes) == 0) {
			return ErrConflict
		}
		return &Refusal{explainInvalid(&status, b, change)}
	case http.StatusRequestEntityTooLarge:
		return apierrors.NewRequestEntityTooLargeError("the target would become too large: shorten the detail")
	case http.StatusTooManyRequests, http.StatusUnauthorized:
		return unavailable(b.Resource+" was not written", err, true)
	default:
		// No Retry-After of our own: a client would resend, unasked, a write that may have been applied.
		return unavailable("the write to "+b.Resource+" may or may not have been applied, so read the state before trying again", err, false)
	}
}

// unavailable rebuilds a failure that is not about the request.
func unavailable(what string, err error, safeToRetry bool) error {
	retryAfter := 0
	if safeToRetry {
		retryAfter, _ = apierrors.SuggestsClientDelay(err)
	}
	switch code := int(statusOf(err).Code); {
	case code == http.StatusTooManyRequests:
		return apierrors.NewTooManyRequests(what+": kube-apiserver asks to slow down", max(retryAfter, 1))
	case code == http.StatusGatewayTimeout, errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		return apierrors.NewTimeoutError(what+": kube-apiserver did not answer in time", retryAfter)
	case errors.Is(err, ErrStarting):
		return apierrors.NewServiceUnavailable(what + ": " + ErrStarting.Error())
	case code == http.StatusUnauthorized:
		return apierrors.NewServiceUnavailable(what + ": " + rejectedCredentials)
	case code == 0:
		return apierrors.NewServiceUnavailable(what + ": there was no usable answer from kube-apiserver")
	case strings.Contains(statusOf(err).Message, "conversion webhook"):
		return apierrors.NewServiceUnavailable(what + ": its conversion webhook is failing")
	default:
		rebuilt := apierrors.NewServiceUnavailable(fmt.Sprintf("%s: kube-apiserver answered %d %s", what, code, http.StatusText(code)))
		rebuilt.ErrStatus.Details = &metav1.StatusDetails{RetryAfterSeconds: int32(retryAfter)}
		return rebuilt
	}
}

// logOriginal is off by default, since logs have more readers than targets do.
func logOriginal(ctx context.Context, b *binding.Binding, err error) {
	klog.FromContext(ctx).V(4).Info("Upstream request failed", "resource", b.Resource, "err", err)
}
