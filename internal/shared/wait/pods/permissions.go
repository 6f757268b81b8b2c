package pods

import (
	"context"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Permissions returns what an Inspector needs, in an object's namespace, to check and to explain it. The resource is spelled
// like "deployments.apps", and delegates is as in the object's evidence.
func Permissions(resource string, delegates bool) []rbacv1.PolicyRule {
	rule := func(group, resource string, verbs ...string) rbacv1.PolicyRule {
		return rbacv1.PolicyRule{APIGroups: []string{group}, Resources: []string{resource}, Verbs: verbs}
	}
	if delegates {
		var rules []rbacv1.PolicyRule
		for _, owned := range []string{"deployments", "statefulsets", "daemonsets"} {
			rules = slices.Concat(rules, Permissions(owned+".apps", false), []rbacv1.PolicyRule{rule("apps", owned, "list", "watch")})
		}
		return rules
	}
	if resource == "persistentvolumeclaims.core" {
		return []rbacv1.PolicyRule{rule("", "persistentvolumeclaims", "get"), rule("", "events", "list")}
	}
	kind, isWorkload := workloadKinds[resource]
	if !isWorkload || kind == kindCronJob {
		return nil
	}
	rules := []rbacv1.PolicyRule{rule("", "pods", "list", "watch"), rule("", "events", "list", "watch"), rule("", "pods/log", "get")}
	switch kind {
	case kindDeployment:
		rules = append(rules, rule("apps", "replicasets", "list", "watch"))
	case kindDaemonSet:
		rules = append(rules, rule("apps", "controllerrevisions", "list", "watch"))
	}
	return rules
}

// mayNotList is about a workload of the group apps. It is false if the authorizer cannot be asked, as while kube-apiserver starts.
func (i *Inspector) mayNotList(ctx context.Context, resource, namespace string) bool {
	review := &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{
		ResourceAttributes: &authorizationv1.ResourceAttributes{Verb: "list", Group: appsv1.GroupName, Resource: resource, Namespace: namespace},
	}}
	review, err := i.client.AuthorizationV1().SelfSubjectAccessReviews().Create(ctx, review, metav1.CreateOptions{})
	return err == nil && !review.Status.Allowed
}
