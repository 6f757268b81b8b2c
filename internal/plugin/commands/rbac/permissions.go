package rbac

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
)

// permissions holds the verbs on each subject.
type permissions map[subject]sets.Set[string]

// subject is what a verb is granted on. The namespace is empty for a cluster-scoped resource, and the name for all objects.
type subject struct {
	namespace string
	schema.GroupResource
	name string
}

func (p permissions) add(s subject, verbs ...string) { p[s] = p[s].Union(sets.New(verbs...)) }

func (p permissions) addRules(namespace string, rules []rbacv1.PolicyRule) {
	for _, rule := range rules {
		p.add(subject{namespace: namespace, GroupResource: schema.GroupResource{Group: rule.APIGroups[0], Resource: rule.Resources[0]}}, rule.Verbs...)
	}
}

// roles returns a ClusterRole, if one is needed, and then a Role for each namespace.
func (p permissions) roles(name string) []runtime.Object {
	rules := map[string][]rbacv1.PolicyRule{}
	for _, s := range slices.SortedFunc(maps.Keys(p), func(a, b subject) int {
		return cmp.Or(strings.Compare(a.Group, b.Group), strings.Compare(a.Resource, b.Resource), strings.Compare(a.name, b.name))
	}) {
		rules[s.namespace] = withGrant(rules[s.namespace], s, sets.List(p[s]))
	}
	var roles []runtime.Object
	for _, namespace := range slices.Sorted(maps.Keys(rules)) {
		roles = append(roles, newRole(namespace, name, rules[namespace]))
	}
	return roles
}

// withGrant widens a rule where that grants nothing else, and otherwise adds one.
func withGrant(rules []rbacv1.PolicyRule, s subject, verbs []string) []rbacv1.PolicyRule {
	for i := range rules {
		switch rule := &rules[i]; {
		case rule.APIGroups[0] != s.Group || !slices.Equal(rule.Verbs, verbs):
		case s.name == "" && rule.ResourceNames == nil:
			rule.Resources = append(rule.Resources, s.Resource)
			return rules
		case s.name != "" && rule.ResourceNames != nil && rule.Resources[0] == s.Resource:
			rule.ResourceNames = append(rule.ResourceNames, s.name)
			return rules
		}
	}
	rule := rbacv1.PolicyRule{APIGroups: []string{s.Group}, Resources: []string{s.Resource}, Verbs: verbs}
	if s.name != "" {
		rule.ResourceNames = []string{s.name}
	}
	return append(rules, rule)
}
