package bindings

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"
	rbacvalidation "k8s.io/component-helpers/auth/rbac/validation"
)

const (
	// noNamespace cannot exist, so a rules review for it lists the cluster-wide rules alone.
	noNamespace = "-"
	// accessReviewTTL and maxRenewedReviews bound how often access reviews are repeated, and how many in one check.
	accessReviewTTL   = 15 * time.Second
	maxRenewedReviews = 50
)

// permissions finds out what the server may do. One rules review answers for any number of bindings; an
// access review is needed only where an authorizer other than RBAC may grant more.
type permissions struct {
	client  authorizationclient.AuthorizationV1Interface
	rules   map[string]*listedRules
	reviews map[authorizationv1.ResourceAttributes]accessReview
}

// listedRules are the server's rules in one namespace.
type listedRules struct {
	// byGroup holds the rules under each API group that they name, "*" included.
	byGroup    map[string][]rbacv1.PolicyRule
	incomplete bool
}

type accessReview struct {
	allowed bool
	at      time.Time
}

func newPermissions(client authorizationclient.AuthorizationV1Interface) *permissions {
	return &permissions{client: client, rules: map[string]*listedRules{}, reviews: map[authorizationv1.ResourceAttributes]accessReview{}}
}

// expire makes the next questions see the current rules, and repeat the oldest access reviews.
func (p *permissions) expire(now time.Time) {
	clear(p.rules)
	oldestFirst := slices.SortedFunc(maps.Keys(p.reviews), func(a, b authorizationv1.ResourceAttributes) int {
		return p.reviews[a].at.Compare(p.reviews[b].at)
	})
	for _, attributes := range oldestFirst[:min(len(oldestFirst), maxRenewedReviews)] {
		if now.Sub(p.reviews[attributes].at) > accessReviewTTL {
			delete(p.reviews, attributes)
		}
	}
}

// allows takes a rule for one resource.
func (p *permissions) allows(ctx context.Context, rule rbacv1.PolicyRule, namespace string) (bool, error) {
	incomplete := false
	for _, scope := range []string{noNamespace, namespace} {
		if scope == "" {
			continue
		}
		listed, err := p.listRules(ctx, scope)
		if err != nil {
			return false, fmt.Errorf("reviewing the server's own rules: %w", err)
		}
		held := slices.Concat(listed.byGroup[rule.APIGroups[0]], listed.byGroup[rbacv1.APIGroupAll])
		if covered, _ := rbacvalidation.Covers(held, []rbacv1.PolicyRule{rule}); covered {
			return true, nil
		}
		incomplete = incomplete || listed.incomplete
	}
	if !incomplete {
		return false, nil
	}
	resource, subresource, _ := strings.Cut(rule.Resources[0], "/")
	for _, verb := range rule.Verbs {
		allowed, err := p.reviewAccess(ctx, authorizationv1.ResourceAttributes{
			Namespace: namespace, Verb: verb, Group: rule.APIGroups[0], Resource: resource, Subresource: subresource,
		})
		if err != nil || !allowed {
			return false, err
		}
	}
	return true, nil
}

func (p *permissions) listRules(ctx context.Context, namespace string) (*listedRules, error) {
	if listed, ok := p.rules[namespace]; ok {
		return listed, nil
	}
	question := &authorizationv1.SelfSubjectRulesReview{Spec: authorizationv1.SelfSubjectRulesReviewSpec{Namespace: namespace}}
	review, err := p.client.SelfSubjectRulesReviews().Create(ctx, question, metav1.CreateOptions{})
	if err != nil {
		return nil, err
	}
	listed := &listedRules{byGroup: map[string][]rbacv1.PolicyRule{}, incomplete: review.Status.Incomplete}
	for _, rule := range review.Status.ResourceRules {
		for _, group := range rule.APIGroups {
			listed.byGroup[group] = append(listed.byGroup[group], rbacv1.PolicyRule{
				Verbs: rule.Verbs, APIGroups: rule.APIGroups, Resources: rule.Resources, ResourceNames: rule.ResourceNames,
			})
		}
	}
	p.rules[namespace] = listed
	return listed, nil
}

func (p *permissions) reviewAccess(ctx context.Context, attributes authorizationv1.ResourceAttributes) (bool, error) {
	if known, ok := p.reviews[attributes]; ok {
		return known.allowed, nil
	}
	question := &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: &attributes}}
	review, err := p.client.SelfSubjectAccessReviews().Create(ctx, question, metav1.CreateOptions{})
	if err != nil {
		return false, fmt.Errorf("reviewing the server's own access: %w", err)
	}
	p.reviews[attributes] = accessReview{allowed: review.Status.Allowed, at: time.Now()}
	return review.Status.Allowed, nil
}
