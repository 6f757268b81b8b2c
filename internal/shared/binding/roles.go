package binding

import (
	"fmt"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// ReadRule is what the server needs to read a kind.
func ReadRule(resource schema.GroupResource) rbacv1.PolicyRule {
	return rbacv1.PolicyRule{
		APIGroups: []string{resource.Group}, Resources: []string{resource.Resource}, Verbs: []string{"get", "list", "watch"},
	}
}

// WriteRule is what the server needs, beside ReadRule, to write a kind's sync state.
func WriteRule(resource schema.GroupResource) rbacv1.PolicyRule {
	return rbacv1.PolicyRule{
		APIGroups: []string{resource.Group}, Resources: []string{resource.Resource + "/status"}, Verbs: []string{"patch"},
	}
}

// MissingPermission says that the server lacks a rule, and how to grant it.
func MissingPermission(rule rbacv1.PolicyRule) string {
	return fmt.Sprintf(`the syncstate server lacks a permission: add the rule {apiGroups: [%q], resources: [%q], verbs: [%s]} `+
		`to a ClusterRole labelled %s: "true"`,
		rule.APIGroups[0], rule.Resources[0], strings.Join(rule.Verbs, ", "), configv1alpha1.AggregateToServerLabel)
}
