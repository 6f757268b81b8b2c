package pods

import (
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"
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
