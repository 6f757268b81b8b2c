package rbac

import (
	"context"
	"fmt"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Grant is a caller's permissions on the sync state of one kind.
type Grant struct {
	// Resource is spelled like "pods.core", or for a reporter like "pods.core~lb".
	Resource string
	// Namespace and Names are empty for all.
	Namespace string
	Names     []string
	Writer    bool
}

// Role returns the grant as a Role or, without a namespace, as a ClusterRole.
func (g Grant) Role() *rbacv1.Role {
	name, verbs := g.Resource+"-syncstate-reader", []string{"get"}
	if g.Writer {
		name, verbs = g.Resource+"-syncstate-writer", []string{"get", "update", "patch"}
	}
	groups := []string{v1alpha1.GroupName}
	return newRole(g.Namespace, name, []rbacv1.PolicyRule{
		{APIGroups: groups, Resources: []string{g.Resource + "/" + v1alpha1.Subresource}, ResourceNames: g.Names, Verbs: verbs},
		{APIGroups: groups, Resources: []string{g.Resource}, ResourceNames: g.Names, Verbs: []string{"list", "watch"}},
	})
}

// newRole returns a ClusterRole if the namespace is empty. Without an aggregationRule, that has a Role's fields.
func newRole(namespace, name string, rules []rbacv1.PolicyRule) *rbacv1.Role {
	role := &rbacv1.Role{
		TypeMeta:   metav1.TypeMeta{APIVersion: rbacv1.SchemeGroupVersion.String(), Kind: "Role"},
		ObjectMeta: metav1.ObjectMeta{Name: name, Namespace: namespace},
		Rules:      rules,
	}
	if namespace == "" {
		role.Kind = "ClusterRole"
	}
	return role
}

// WarnIfUnwritable says so if the server would refuse writes to a resource whatever the caller's permissions are.
// Roles can be made before the server runs, so it is silent when the server cannot be asked.
func WarnIfUnwritable(ctx context.Context, env *cli.Env, resource string) {
	bound, err := env.Bound(ctx)
	if err != nil {
		return
	}
	served, isBound := bound.Resources[resource]
	kind, _ := v1alpha1.SplitReporter(resource)
	fix := fmt.Sprintf("`kubectl syncstate bind %s --own-condition TYPE --reporter NAME` prints a binding that takes writes", kind)
	switch {
	case !isBound:
		env.Warn(fmt.Sprintf("%s is not bound, so nobody can write its sync state yet: %s", resource, fix))
	case !served.Writable:
		env.Warn(fmt.Sprintf("the binding of %s is read-only, so nobody can write its sync state: %s", resource, fix))
	}
}
