package upstream

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/klog/v2"

	"github.com/syncstate/syncstate/internal/binding"
	"github.com/syncstate/syncstate/internal/projection"
)

// These errors, and Refusal, are for the registry to put in terms of the caller's request. Every
// other error of this package is an API status that can be sent as it is.
var (
	// ErrNotFound means that the target, its /status or its whole kind is not there.
	ErrNotFound = errors.New("not found")
	// ErrConflict means that the target has changed since the write was computed.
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
		return apierrors.NewServiceUnavailable(b.Resource + " cannot be read: " + binding.MissingPermission(binding.ReadRule(b.GVR.GroupResource())))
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
		return &Refusal{field.ErrorList{field.Forbidden(field.NewPath("status"), "the target's "+who+" refused the write; its message is withheld because it can quote the target")}}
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
			return apierrors.NewServiceUnavailable(b.Resource + " cannot be written: " + binding.MissingPermission(binding.WriteRule(b.GVR.GroupResource())))
		}
		return refusedBy("admission")
	case http.StatusUnprocessableEntity, http.StatusBadRequest:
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

// explainInvalid keeps only the kind of each cause, and its path if that is a bound field or a missing
// sibling. Messages and other paths can hold any value or map key of the target.
func explainInvalid(status *metav1.Status, b *binding.Binding, change *projection.Change) field.ErrorList {
	statusPath := field.NewPath("status")
	invalid := func(path *field.Path, format string, args ...any) *field.Error {
		return field.Invalid(path, field.OmitValueType{}, fmt.Sprintf(format, args...))
	}
	var causes []metav1.StatusCause
	if status.Details != nil {
		causes = status.Details.Causes
	}

	var errs field.ErrorList
	for _, written := range change.Fields() {
		path := statusPath.Child(written.View)
		for depth := range written.Target {
			if strings.Contains(status.Message, fmt.Sprintf("unknown field %q", strings.Join(written.Target[:depth+1], "."))) {
				errs = append(errs, invalid(path, "the schema of %s has no field %s: correct the path in %s, or add the field to the schema", b.Resource, written.Target[:depth+1], b.Source))
				break
			}
		}
		for _, cause := range causes {
			if cause.Field == strings.Join(written.Target, ".") {
				errs = append(errs, invalid(path, "the schema of %s does not allow this value at %s (%s)", b.Resource, written.Target, describe(cause.Type)))
			}
		}
	}
	for _, cause := range causes {
		parent := cause.Field[:max(strings.LastIndex(cause.Field, "."), 0)]
		isSibling := slices.ContainsFunc(change.Fields(), func(written projection.Field) bool {
			target := strings.Join(written.Target, ".")
			return strings.HasPrefix(target, parent+".") && target != cause.Field
		})
		if cause.Type == metav1.CauseTypeFieldValueRequired && isSibling {
			errs = append(errs, invalid(statusPath, "the schema of %s requires %s, which the target lacks: have the target's owner set it first, or make it optional", b.Resource, cause.Field))
		}
	}
	if len(errs) == 0 {
		errs = append(errs, invalid(statusPath, "the validation of %s refused the write; its message is withheld because it can quote the target", b.Resource))
	}
	return errs
}

func describe(cause metav1.CauseType) string {
	switch t := field.ErrorType(cause); t {
	case field.ErrorTypeRequired, field.ErrorTypeNotSupported, field.ErrorTypeTooLong, field.ErrorTypeTypeInvalid, field.ErrorTypeForbidden:
		return t.String()
	default:
		return field.ErrorTypeInvalid.String()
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
