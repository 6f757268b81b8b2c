package bind

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/kinds"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// generatedByLabel lets one selector find, or delete, all that --all has printed.
const (
	generatedByLabel = "syncstate.dev/generated-by"
	generatedByAll   = "bind-all"
)

// bindAll prints one binding for each API group. A binding for one kind is more specific, so any that exist stay active.
func bindAll(ctx context.Context, env *cli.Env) error {
	discovery, err := env.Discover(ctx)
	if err != nil {
		return err
	}
	coverages, err := binding.Cover(ctx, groupSources(discovery.Groups()), discovery, newSchemaClient(env))
	if err != nil {
		return err
	}

	var bindings []runtime.Object
	var rules []rbacv1.PolicyRule
	var served []*kinds.Kind
	for _, coverage := range coverages {
		if coverage.Undiscovered != nil {
			env.Warn(fmt.Sprintf("the group %s is left out: %s", coverage.Source.Spec.Resource.Group, coverage.Undiscovered.Message))
			continue
		}
		if len(coverage.Kinds) == 0 {
			continue
		}
		object := newBinding(coverage.Source.Name, &coverage.Source.Spec)
		object.Labels = map[string]string{generatedByLabel: generatedByAll}
		bindings, rules, served = append(bindings, object), append(rules, readRule(coverage)), append(served, coverage.Kinds...)
	}
	if len(served) == 0 {
		return errors.New("the cluster serves no kind that reports a state: check your context")
	}
	if len(served) > binding.MaxBindings {
		env.Warn(fmt.Sprintf("these bindings select %d kinds, and the server serves at most %d: remove the bindings of groups that you "+
			"do not use, or every list will be partial", len(served), binding.MaxBindings))
	}

	role := newServerRole("all", rules)
	role.Labels[generatedByLabel] = generatedByAll
	// The role comes first, so that the bindings find their permissions.
	return printer.PrintManifests(env.Out, summarize(served, len(bindings)), slices.Concat([]runtime.Object{role}, bindings)...)
}

func groupSources(groups []string) []*binding.Source {
	var sources []*binding.Source
	for _, group := range groups {
		// A binding that waits for its CRD is not Ready, and would count as unsynced for good.
		if group == configv1alpha1.SchemeGroupVersion.Group {
			continue
		}
		sources = append(sources, binding.NewSource("all."+cmp.Or(group, "core"), &configv1alpha1.SyncStateBindingSpec{
			Resource: configv1alpha1.ResourceSelector{Group: group, Kind: configv1alpha1.AnyKind},
			State:    configv1alpha1.State{Type: configv1alpha1.StateTypeAuto},
		}, field.NewPath("spec")))
	}
	return sources
}

func readRule(coverage binding.Coverage) rbacv1.PolicyRule {
	rule := binding.ReadRule(schema.GroupResource{Group: coverage.Source.Spec.Resource.Group})
	rule.Resources = nil
	for _, kind := range coverage.Kinds {
		rule.Resources = append(rule.Resources, kind.GVR.Resource)
	}
	slices.Sort(rule.Resources)
	return rule
}

func summarize(served []*kinds.Kind, groups int) []string {
	generic := 0
	for _, kind := range served {
		if catalog.Lookup(kind.CatalogKind()).IsGeneric() {
			generic++
		}
	}
	return []string{
		fmt.Sprintf("%d kinds in %d API groups report a state. The catalog has a rule for %d, and the generic rule judges the other %d.",
			len(served), groups, len(served)-generic, generic),
		"Run `kubectl syncstate bind --all` again after adding CRDs or upgrading Kubernetes: the role names today's kinds alone.",
	}
}
