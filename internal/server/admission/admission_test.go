package admission

import (
	"errors"
	"testing"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func TestOnlyWhatCannotMatchSyncStatesIsLeftOut(t *testing.T) {
	for group, want := range map[string]bool{v1alpha1.GroupName: true, "*": true, "config.syncstate.dev": false, "": false} {
		rules := []admissionv1.RuleWithOperations{
			{Rule: admissionv1.Rule{APIGroups: []string{"apps"}}}, {Rule: admissionv1.Rule{APIGroups: []string{"batch", group}}},
		}
		webhooks := &admissionv1.ValidatingWebhookConfiguration{Webhooks: []admissionv1.ValidatingWebhook{{}, {Rules: rules}}}
		if got := isRelevant(webhooks); got != want {
			t.Errorf("a webhook for the group %q is relevant: %t, want %t", group, got, want)
		}

		policy := &admissionv1.ValidatingAdmissionPolicy{Spec: admissionv1.ValidatingAdmissionPolicySpec{
			MatchConstraints: &admissionv1.MatchResources{
				ResourceRules: []admissionv1.NamedRuleWithOperations{{RuleWithOperations: rules[0]}, {RuleWithOperations: rules[1]}},
			},
			Validations: []admissionv1.Validation{{Expression: "false"}},
		}}
		if _, err := dropUnused(policy); err != nil {
			t.Fatal(err)
		}
		if kept := len(policy.Spec.Validations) > 0; kept != want || isRelevant(policy) != want {
			t.Errorf("a policy for the group %q is kept: %t, and relevant: %t; want %t", group, kept, isRelevant(policy), want)
		}
	}
}

func TestOnlyAWildcardWebhookOnLoopbackBelongsToTheControlPlane(t *testing.T) {
	for _, test := range []struct {
		url   *string
		group string
		want  bool
	}{
		{url: new("https://localhost:5443/validate"), group: "*", want: true},
		{url: new("https://127.0.0.1:23443"), group: "*", want: true},
		{url: new("https://[::1]/validate"), group: "*", want: true},
		{url: new("https://localhost:5443/validate"), group: v1alpha1.GroupName},
		{url: new("https://localhost.example.com"), group: "*"},
		{group: "*"},
	} {
		webhook := admissionv1.ValidatingWebhook{
			ClientConfig: admissionv1.WebhookClientConfig{URL: test.url},
			Rules:        []admissionv1.RuleWithOperations{{Rule: admissionv1.Rule{APIGroups: []string{test.group}}}},
		}
		if got := belongsToControlPlane(webhook); got != test.want {
			t.Errorf("%v belongs to the control plane: %t, want %t", &webhook, got, test.want)
		}
	}
}

func TestADenialKeepsItsCodeAndGetsOneCause(t *testing.T) {
	ofPolicy := apierrors.NewForbidden(v1alpha1.Resource("syncstates"), "toys.example.com:robot", errors.New("no"))
	ofPolicy.ErrStatus.Details.Causes = []metav1.StatusCause{{Message: "no"}}
	ofWebhook := &apierrors.StatusError{ErrStatus: metav1.Status{Code: 404, Message: "no"}}
	for name, denial := range map[string]*apierrors.StatusError{"a policy": ofPolicy, "a webhook": ofWebhook} {
		marked, ok := errors.AsType[*apierrors.StatusError](markDenied(denial))
		if !ok || !apierrors.HasStatusCause(marked, v1alpha1.CauseAdmissionDenied) {
			t.Fatalf("%s gives %v, want the cause AdmissionDenied", name, marked)
		}
		if got := marked.Status(); got.Code != denial.Status().Code || len(got.Details.Causes) != 1 {
			t.Errorf("%s gives %+v, want the code %d and one cause", name, got, denial.Status().Code)
		}
	}
}
