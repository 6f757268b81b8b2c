package cli

import (
	"context"

	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"
)

// Allowed asks the cluster whether the caller has a permission.
func (e *Env) Allowed(ctx context.Context, attributes authorizationv1.ResourceAttributes) (bool, error) {
	authorization, err := authorizationclient.NewForConfig(e.Config)
	if err != nil {
		return false, err
	}
	review := &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: &attributes}}
	review, err = authorization.SelfSubjectAccessReviews().Create(ctx, review, metav1.CreateOptions{})
	if err != nil {
		return false, err
	}
	return review.Status.Allowed, nil
}

// Collection returns the resource of the collection that holds the selected views.
func (s Selector) Collection() string {
	if s.Namespaced {
		return "syncstates"
	}
	return "clustersyncstates"
}
