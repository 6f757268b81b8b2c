package plugin

import (
	"errors"

	"github.com/spf13/cobra"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func (p *plugin) rbacCommand() *cobra.Command {
	var writer, allNamespaces bool
	command := &cobra.Command{
		Use:   "rbac (KIND [NAME...] | KIND/NAME...) [--writer]",
		Short: "Print a Role that reads, or also writes, the sync state of one kind",
		Example: `  kubectl syncstate rbac toys --writer -n demo | kubectl apply -f -
  kubectl create rolebinding agent -n demo --role toys.example.com-syncstate-writer --serviceaccount demo:agent`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: p.completeObjects,
		RunE:              func(_ *cobra.Command, args []string) error { return p.printRole(args, writer, allNamespaces) },
	}
	command.Flags().BoolVar(&writer, "writer", false, "Allow writes too.")
	command.Flags().BoolVarP(&allNamespaces, "all-namespaces", "A", false, "Print a ClusterRole.")
	return command
}

func (p *plugin) printRole(args []string, writer, allNamespaces bool) error {
	if err := p.connect(); err != nil {
		return err
	}
	selectors, err := p.argumentSelectors(args)
	if err != nil {
		return err
	}
	first := selectors[0]
	rule := rbacv1.PolicyRule{APIGroups: []string{v1alpha1.GroupName}, Resources: []string{first.resource + "/" + v1alpha1.Subresource}, Verbs: []string{"get"}}
	for _, s := range selectors {
		if s.resource != first.resource {
			return errors.New("a role is printed for one kind: run the command once for each")
		}
		if s.name != "" {
			rule.ResourceNames = append(rule.ResourceNames, s.name)
		}
	}
	name := first.resource + "-syncstate-reader"
	if writer {
		name, rule.Verbs = first.resource+"-syncstate-writer", []string{"get", "update", "patch"}
	}
	// A ClusterRole without an aggregationRule has a Role's fields.
	role := &rbacv1.Role{
		TypeMeta:   metav1.TypeMeta{APIVersion: rbacv1.SchemeGroupVersion.String(), Kind: "Role"},
		ObjectMeta: metav1.ObjectMeta{Name: name, Namespace: first.namespace}, Rules: []rbacv1.PolicyRule{rule},
	}
	if allNamespaces || !first.namespaced {
		role.Kind, role.Namespace = "ClusterRole", ""
	}
	return printManifests(p.Out, nil, role)
}
