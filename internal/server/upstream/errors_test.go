package upstream

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/projection"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const secret = "top-secret"

func plannedWrite(t *testing.T) (*binding.Binding, *projection.Change) {
	paths := &configv1alpha1.StatusConfig{GenerationPath: "s.last", PhasePath: "s.phase"}
	p, errs := projection.Compile(&configv1alpha1.State{Type: "status", Verbosity: "phase", StatusConfig: paths}, nil, nil)
	if len(errs) > 0 {
		t.Fatal(errs)
	}
	from, err := p.Project([]byte("{}"))
	if err != nil {
		t.Fatal(err)
	}
	change, errs := p.Plan(&projection.Wanted{From: from, Status: &v1alpha1.SyncStateStatus{Phase: "Error"}})
	if len(errs) > 0 {
		t.Fatal(errs)
	}
	gvr := schema.GroupVersionResource{Group: "example.com", Resource: "toys"}
	return &binding.Binding{Kind: projection.Kind{Resource: "toys.example.com", Projector: p}, GVR: gvr}, change
}

func TestNoUpstreamTextIsPassedOnWhateverTheCode(t *testing.T) {
	b, change := plannedWrite(t)
	originals := []error{errors.New(secret)}
	for code := int32(400); code < 600; code++ {
		details := &metav1.StatusDetails{
			Name: secret, Kind: secret, Causes: []metav1.StatusCause{
				{Type: secret, Message: secret, Field: "status.s.phase"},
				{Type: metav1.CauseTypeTooLong, Message: "Too long: may not be more than 5 " + secret, Field: "status.s.phase"},
				{Type: metav1.CauseTypeFieldValueRequired, Message: secret, Field: "spec." + secret},
				{Type: metav1.CauseTypeFieldValueRequired, Message: secret, Field: "status.byKey." + secret + ".name"},
				{Type: metav1.CauseTypeFieldValueInvalid, Message: secret, Field: "status." + secret},
			},
		}
		status := metav1.Status{Code: code, Reason: secret, Message: secret, Details: details}
		originals = append(originals, &apierrors.StatusError{ErrStatus: status})
	}
	for _, original := range originals {
		for _, rebuilt := range []error{readError(t.Context(), b, original), writeError(t.Context(), b, change, original)} {
			if text := fmt.Sprintf("%v %+v", rebuilt, statusOf(rebuilt)); strings.Contains(text, secret) {
				t.Errorf("%d gives %s", statusOf(original).Code, text)
			}
			if code := statusOf(rebuilt).Code; code == http.StatusUnauthorized || code == http.StatusForbidden {
				t.Errorf("%d would blame the caller, as %d", statusOf(original).Code, code)
			}
		}
	}
}

func TestOnlyAWriteThatWasNotAppliedInvitesARetry(t *testing.T) {
	b, change := plannedWrite(t)
	invitesRetry := map[int32]bool{http.StatusTooManyRequests: true, http.StatusServiceUnavailable: false, http.StatusGatewayTimeout: false}
	for code, want := range invitesRetry {
		original := &apierrors.StatusError{ErrStatus: metav1.Status{Code: code, Details: &metav1.StatusDetails{RetryAfterSeconds: 3}}}
		if seconds, _ := apierrors.SuggestsClientDelay(writeError(t.Context(), b, change, original)); (seconds == 3) != want {
			t.Errorf("%d gives Retry-After %d", code, seconds)
		}
	}
}

func TestALimitOnTheLengthIsPassedOn(t *testing.T) {
	b, change := plannedWrite(t)
	for _, test := range []struct{ name, field, message string }{
		{"Kubernetes 1.30", "s.phase", "Too long: may not be longer than 3"},
		{"Kubernetes 1.34", "status.s.phase", "Too long: may not be more than 3 bytes"},
	} {
		t.Run(test.name, func(t *testing.T) {
			causes := []metav1.StatusCause{{Type: metav1.CauseTypeTooLong, Field: test.field, Message: test.message}}
			status := metav1.Status{Code: http.StatusUnprocessableEntity, Details: &metav1.StatusDetails{Causes: causes}}
			got := writeError(t.Context(), b, change, &apierrors.StatusError{ErrStatus: status})
			if want := "status.phase: Too long: may not be more than 3 characters"; !strings.Contains(got.Error(), want) {
				t.Errorf("got %v, want %q", got, want)
			}
		})
	}
}
