// Package bind is `kubectl syncstate bind`.
package bind

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/internal/binding"
	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/printer"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// NewCommand returns the bind command.
func NewCommand(env *cli.Env) *cobra.Command {
	var readOnly bool
	command := &cobra.Command{
		Use:   "bind KIND",
		Short: "Propose a binding for a kind, and the least ClusterRole for the server",
		Long:  "Read a kind's schema and print a SyncStateBinding and the least ClusterRole for the server. Nothing is applied.",
		Example: `  kubectl syncstate bind widgets.example.com > binding.yaml
  kubectl get widgets -A -o yaml | kubectl syncstate preview --binding binding.yaml -f -
  kubectl apply -f binding.yaml`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, args []string) error {
			return run(command.Context(), env, args[0], readOnly)
		},
	}
	command.Flags().BoolVar(&readOnly, "read-only", false, "Propose a read-only binding even where the kind could be written.")
	return command
}

func run(ctx context.Context, env *cli.Env, word string, readOnly bool) error {
	if err := env.Connect(); err != nil {
		return err
	}
	k, err := env.FindKind(word)
	if err != nil {
		return err
	}
	gvk := k.Mapping.GroupVersionKind
	schemas, err := binding.NewSchemaClient(env.Clientset.Discovery().RESTClient(), time.Minute).Get(ctx, []schema.GroupVersionKind{gvk})
	if err != nil {
		return err
	}
	kindSchema, published := schemas[gvk]
	if !published {
		return fmt.Errorf("the cluster publishes no schema for %s: try again in a moment, or write the binding by hand", k.ResourceName())
	}
	state, notes := propose(kindSchema)
	if state == nil {
		return fmt.Errorf("the status of %s declares no lastSyncedGeneration, conditions or phase: add status.syncStatus to its schema, or write a binding of type cel", k.ResourceName())
	}

	resource := k.Mapping.Resource.GroupResource()
	rules := []rbacv1.PolicyRule{binding.ReadRule(resource)}
	if state.Type != configv1alpha1.StateTypeStatus {
		readOnly = false
	} else if !readOnly {
		served, err := env.Clientset.Discovery().ServerResourcesForGroupVersion(gvk.GroupVersion().String())
		if err != nil {
			return err
		}
		if readOnly = !slices.ContainsFunc(served.APIResources, func(r metav1.APIResource) bool { return r.Name == resource.Resource+"/status" }); readOnly {
			notes = append(notes, "It is read-only because the kind has no status subresource.")
		} else {
			rules = append(rules, binding.WriteRule(resource))
		}
	}
	return printer.PrintManifests(env.Out, append(notes, "A schema does not say what its fields mean: check this with `kubectl syncstate preview`."),
		&configv1alpha1.SyncStateBinding{
			TypeMeta:   metav1.TypeMeta{APIVersion: configv1alpha1.SchemeGroupVersion.String(), Kind: "SyncStateBinding"},
			ObjectMeta: metav1.ObjectMeta{Name: k.ResourceName()},
			Spec: configv1alpha1.SyncStateBindingSpec{
				Resource: configv1alpha1.ResourceSelector{Group: gvk.Group, Version: gvk.Version, Kind: gvk.Kind}, State: *state, ReadOnly: readOnly,
			},
		},
		&rbacv1.ClusterRole{
			TypeMeta:   metav1.TypeMeta{APIVersion: rbacv1.SchemeGroupVersion.String(), Kind: "ClusterRole"},
			ObjectMeta: metav1.ObjectMeta{Name: "syncstate-target-" + k.ResourceName(), Labels: map[string]string{configv1alpha1.AggregateToServerLabel: "true"}},
			Rules:      rules,
		})
}
