package bindings

import (
	"testing"

	authorizationv1 "k8s.io/api/authorization/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/typed/authorization/v1/fake"
	clienttesting "k8s.io/client-go/testing"

	"github.com/syncstate/syncstate/internal/shared/binding"
)

// The integration tests have RBAC alone. Managed clusters add a webhook, whose rules cannot be listed.
func TestPermissionsThatRulesReviewsDoNotShow(t *testing.T) {
	client := &fake.FakeAuthorizationV1{Fake: &clienttesting.Fake{}}
	client.AddReactor("create", "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
		switch review := action.(clienttesting.CreateAction).GetObject().(type) {
		case *authorizationv1.SelfSubjectAccessReview:
			review.Status.Allowed = review.Spec.ResourceAttributes.Resource == "byWebhook"
			return true, review, nil
		case *authorizationv1.SelfSubjectRulesReview:
			review.Status.Incomplete = true
			if review.Spec.Namespace == "demo" {
				review.Status.ResourceRules = []authorizationv1.ResourceRule{
					{Verbs: []string{"*"}, APIGroups: []string{""}, Resources: []string{"byRole"}},
				}
			}
			return true, review, nil
		}
		return false, nil, nil
	})
	p := newPermissions(client)
	for _, test := range []struct {
		resource, namespace string
		want                bool
	}{{"byWebhook", "", true}, {"byRole", "demo", true}, {"byRole", "", false}, {"other", "demo", false}} {
		got, err := p.allows(t.Context(), binding.ReadRule(schema.GroupResource{Resource: test.resource}), test.namespace)
		if err != nil || got != test.want {
			t.Errorf("%+v gives %t, %v", test, got, err)
		}
	}
}
