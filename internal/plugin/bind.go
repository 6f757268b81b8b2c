package plugin

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/internal/binding"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

func (p *plugin) bindCommand() *cobra.Command {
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
		RunE:              func(command *cobra.Command, args []string) error { return p.bind(command.Context(), args[0], readOnly) },
	}
	command.Flags().BoolVar(&readOnly, "read-only", false, "Propose a read-only binding even where the kind could be written.")
	return command
}

func (p *plugin) bind(ctx context.Context, word string, readOnly bool) error {
	if err := p.connect(); err != nil {
		return err
	}
	k, err := p.findKind(word)
	if err != nil {
		return err
	}
	gvk := k.GroupVersionKind
	schemas := binding.NewSchemas(p.clientset.Discovery().RESTClient())
	if err := schemas.Refresh(ctx, []schema.GroupVersion{gvk.GroupVersion()}); err != nil {
		return err
	}
	kindSchema, err := schemas.Kind(gvk)
	if err != nil {
		return fmt.Errorf("%s: %w: try again in a moment, or write the binding by hand", k.resource(), err)
	}
	state, notes := propose(kindSchema)
	if state == nil {
		return fmt.Errorf("the status of %s declares no lastSyncedGeneration, conditions or phase: add status.syncStatus to its schema, or write a binding of type cel", k.resource())
	}

	resource := k.Resource.GroupResource()
	rules := []rbacv1.PolicyRule{binding.ReadRule(resource)}
	if state.Type != configv1alpha1.StateTypeStatus {
		readOnly = false
	} else if !readOnly {
		served, err := p.clientset.Discovery().ServerResourcesForGroupVersion(gvk.GroupVersion().String())
		if err != nil {
			return err
		}
		if readOnly = !slices.ContainsFunc(served.APIResources, func(r metav1.APIResource) bool { return r.Name == resource.Resource+"/status" }); readOnly {
			notes = append(notes, "It is read-only because the kind has no status subresource.")
		} else {
			rules = append(rules, binding.WriteRule(resource))
		}
	}
	return printManifests(p.Out, append(notes, "A schema does not say what its fields mean: check this with `kubectl syncstate preview`."),
		&configv1alpha1.SyncStateBinding{
			TypeMeta:   metav1.TypeMeta{APIVersion: configv1alpha1.SchemeGroupVersion.String(), Kind: "SyncStateBinding"},
			ObjectMeta: metav1.ObjectMeta{Name: k.resource()},
			Spec: configv1alpha1.SyncStateBindingSpec{
				Resource: configv1alpha1.ResourceSelector{Group: gvk.Group, Version: gvk.Version, Kind: gvk.Kind}, State: *state, ReadOnly: readOnly,
			},
		},
		&rbacv1.ClusterRole{
			TypeMeta:   metav1.TypeMeta{APIVersion: rbacv1.SchemeGroupVersion.String(), Kind: "ClusterRole"},
			ObjectMeta: metav1.ObjectMeta{Name: "syncstate-target-" + k.resource(), Labels: map[string]string{configv1alpha1.AggregateToServerLabel: "true"}},
			Rules:      rules,
		})
}
