package binding

import (
	"context"
	"fmt"
	"strings"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/cache"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"
	rbacvalidation "k8s.io/component-helpers/auth/rbac/validation"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// ReadRule is what the server needs to read a kind.
func ReadRule(resource schema.GroupResource) rbacv1.PolicyRule {
	return rbacv1.PolicyRule{APIGroups: []string{resource.Group}, Resources: []string{resource.Resource}, Verbs: []string{"get", "list", "watch"}}
}

// WriteRule is what the server needs, beside ReadRule, to write a kind's sync state.
func WriteRule(resource schema.GroupResource) rbacv1.PolicyRule {
	return rbacv1.PolicyRule{APIGroups: []string{resource.Group}, Resources: []string{resource.Resource + "/status"}, Verbs: []string{"patch"}}
}

// MissingPermission says that the server lacks a rule, and how to grant it.
func MissingPermission(rule rbacv1.PolicyRule) string {
	return fmt.Sprintf(`the syncstate server lacks a permission: add the rule {apiGroups: [%q], resources: [%q], verbs: [%s]} to a ClusterRole labelled %s: "true"`,
		rule.APIGroups[0], rule.Resources[0], strings.Join(rule.Verbs, ", "), configv1alpha1.AggregateToServerLabel)
}

const (
	// noNamespace cannot exist, so a rules review for it lists the cluster-wide rules alone.
	noNamespace = "-"
	reviewTTL   = 15 * time.Second
)

// rights finds out what the server may do. One rules review answers for any number of bindings; an
// access review is needed only where an authorizer other than RBAC may grant more.
type rights struct {
	client  authorizationclient.AuthorizationV1Interface
	rules   map[string]*listedRules
	reviews *cache.Expiring
}

type listedRules struct {
	rules      []rbacv1.PolicyRule
	incomplete bool
}

// forget makes the next questions see the current rules.
func (r *rights) forget() { r.rules = map[string]*listedRules{} }

func (r *rights) check(ctx context.Context, rule rbacv1.PolicyRule, namespace string) (*Problem, error) {
	allowed, err := r.allows(ctx, rule, namespace)
	if err != nil {
		return nil, fmt.Errorf("reviewing the server's own rights: %w", err)
	}
	if allowed {
		return nil, nil
	}
	return &Problem{configv1alpha1.ReasonMissingPermission, MissingPermission(rule)}, nil
}

func (r *rights) allows(ctx context.Context, rule rbacv1.PolicyRule, namespace string) (bool, error) {
	incomplete := false
	for _, scope := range []string{noNamespace, namespace} {
		if scope == "" {
			continue
		}
		listed, err := r.list(ctx, scope)
		if err != nil {
			return false, err
		}
		if covered, _ := rbacvalidation.Covers(listed.rules, []rbacv1.PolicyRule{rule}); covered {
			return true, nil
		}
		incomplete = incomplete || listed.incomplete
	}
	if !incomplete {
		return false, nil
	}
	resource, subresource, _ := strings.Cut(rule.Resources[0], "/")
	for _, verb := range rule.Verbs {
		allowed, err := r.review(ctx, authorizationv1.ResourceAttributes{Namespace: namespace, Verb: verb, Group: rule.APIGroups[0], Resource: resource, Subresource: subresource})
		if err != nil || !allowed {
			return false, err
		}
	}
	return true, nil
}

func (r *rights) list(ctx context.Context, namespace string) (*listedRules, error) {
	if listed, ok := r.rules[namespace]; ok {
		return listed, nil
	}
	review, err := r.client.SelfSubjectRulesReviews().Create(ctx, &authorizationv1.SelfSubjectRulesReview{Spec: authorizationv1.SelfSubjectRulesReviewSpec{Namespace: namespace}}, metav1.CreateOptions{})
	if err != nil {
		return nil, err
	}
	listed := &listedRules{incomplete: review.Status.Incomplete}
	for _, rule := range review.Status.ResourceRules {
		listed.rules = append(listed.rules, rbacv1.PolicyRule{Verbs: rule.Verbs, APIGroups: rule.APIGroups, Resources: rule.Resources, ResourceNames: rule.ResourceNames})
	}
	r.rules[namespace] = listed
	return listed, nil
}

func (r *rights) review(ctx context.Context, attributes authorizationv1.ResourceAttributes) (bool, error) {
	if allowed, ok := r.reviews.Get(attributes); ok {
		return allowed == true, nil
	}
	review, err := r.client.SelfSubjectAccessReviews().Create(ctx, &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: &attributes}}, metav1.CreateOptions{})
	if err != nil {
		return false, err
	}
	r.reviews.Set(attributes, review.Status.Allowed, reviewTTL)
	return review.Status.Allowed, nil
}
