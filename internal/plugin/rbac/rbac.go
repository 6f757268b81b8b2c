// Package rbac is `kubectl syncstate rbac`.
package rbac

import (
	"errors"

	"github.com/spf13/cobra"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// NewCommand returns the rbac command.
func NewCommand(env *cli.Env) *cobra.Command {
	var writer, allNamespaces bool
	command := &cobra.Command{
		Use:   "rbac (KIND [NAME...] | KIND/NAME...) [--writer]",
		Short: "Print a Role that reads, or also writes, the sync state of one kind",
		Example: `  kubectl syncstate rbac toys --writer -n demo | kubectl apply -f -
  kubectl create rolebinding agent -n demo --role toys.example.com-syncstate-writer --serviceaccount demo:agent`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: env.CompleteObjects,
		RunE:              func(_ *cobra.Command, args []string) error { return run(env, args, writer, allNamespaces) },
	}
	command.Flags().BoolVar(&writer, "writer", false, "Allow writes too.")
	command.Flags().BoolVarP(&allNamespaces, "all-namespaces", "A", false, "Print a ClusterRole.")
	return command
}

func run(env *cli.Env, args []string, writer, allNamespaces bool) error {
	if err := env.Connect(); err != nil {
		return err
	}
	selectors, err := env.ArgumentSelectors(args, "")
	if err != nil {
		return err
	}
	first := selectors[0]
	rule := rbacv1.PolicyRule{APIGroups: []string{v1alpha1.GroupName}, Resources: []string{first.Resource + "/" + v1alpha1.Subresource}, Verbs: []string{"get"}}
	for _, s := range selectors {
		if s.Resource != first.Resource {
			return errors.New("a role is printed for one kind: run the command once for each")
		}
		if s.Name != "" {
			rule.ResourceNames = append(rule.ResourceNames, s.Name)
		}
	}
	name := first.Resource + "-syncstate-reader"
	if writer {
		name, rule.Verbs = first.Resource+"-syncstate-writer", []string{"get", "update", "patch"}
	}
	// A ClusterRole without an aggregationRule has a Role's fields.
	role := &rbacv1.Role{
		TypeMeta:   metav1.TypeMeta{APIVersion: rbacv1.SchemeGroupVersion.String(), Kind: "Role"},
		ObjectMeta: metav1.ObjectMeta{Name: name, Namespace: first.Namespace}, Rules: []rbacv1.PolicyRule{rule},
	}
	if allNamespaces || !first.Namespaced {
		role.Kind, role.Namespace = "ClusterRole", ""
	}
	return printer.PrintManifests(env.Out, nil, role)
}
