package bind

import (
	"context"
	"fmt"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/commands/rbac"
	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/kinds"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// proposal is a state for one kind, and what its reader should know before applying it.
type proposal struct {
	state configv1alpha1.State
	notes []string
}

func (o *options) bindKind(ctx context.Context, env *cli.Env, word string) error {
	kind, reporter, err := findKind(env, word, o.reporter)
	if err != nil {
		return err
	}
	resource := v1alpha1.TargetResource(kind.GVR.GroupResource())
	p, err := o.propose(ctx, env, kind)
	if err != nil {
		return fmt.Errorf("%s: %w", resource, err)
	}
	if o.trustPhase {
		p.state.TrustPhase, p.notes = true, append(p.notes, "With trustPhase, a Synced can be about an older spec.")
	}
	spec := &configv1alpha1.SyncStateBindingSpec{
		Resource: configv1alpha1.ResourceSelector{Group: kind.GVR.Group, Kind: kind.Kind}, State: p.state, Reporter: reporter,
	}
	// Any other state was checked against one version alone.
	if p.state.Type != configv1alpha1.StateTypeAuto {
		spec.Resource.Version = kind.GVR.Version
	}
	name := resource
	if reporter != "" {
		name = reporter + "." + resource
	}
	source := binding.NewSource(name, spec, field.NewPath("spec"))
	if len(source.Errors) > 0 {
		return source.Errors.ToAggregate()
	}

	rules := []rbacv1.PolicyRule{binding.ReadRule(kind.GVR.GroupResource())}
	switch {
	case source.WhyReadOnly() != "":
	case o.readOnly:
		spec.ReadOnly = true
	case !kind.HasStatusSubresource:
		spec.ReadOnly, p.notes = true, append(p.notes, "It is read-only because the kind has no status subresource.")
	default:
		rules = append(rules, binding.WriteRule(kind.GVR.GroupResource()))
	}
	objects := []runtime.Object{newServerRole(name, rules), newBinding(name, spec)}
	if o.ownCondition != "" {
		grant := rbac.Grant{Resource: v1alpha1.JoinReporter(resource, reporter)}
		objects = append(objects, grant.Role())
		if !spec.ReadOnly {
			grant.Writer = true
			objects = append(objects, grant.Role())
			p.notes = append(p.notes, "Bind the ClusterRole "+grant.Role().Name+" to whoever reports it. It needs no other permission.")
		}
		if reporter == "" {
			env.Warn(fmt.Sprintf("without --reporter this condition becomes the sync state of %s itself, and applying it replaces "+
				"a binding named %s: pass --reporter NAME to report beside the kind's own state", resource, name))
		}
	}
	return printer.PrintManifests(env.Out, p.notes, objects...)
}

// findKind resolves a word such as "deploy" or "pods~lb".
func findKind(env *cli.Env, word, reporterFlag string) (kind *kinds.Kind, reporter string, err error) {
	selectors, err := env.ArgumentSelectors([]string{word}, reporterFlag)
	if err != nil {
		return nil, "", err
	}
	if len(selectors) != 1 || selectors[0].Name != "" {
		return nil, "", fmt.Errorf("%q is not one kind: name a kind without an object, such as widgets.example.com", word)
	}
	_, reporter = v1alpha1.SplitReporter(selectors[0].Resource)
	if kind = selectors[0].Kind; !kind.Watchable {
		return nil, "", fmt.Errorf("%s cannot be bound, since it cannot be listed and watched", kind.Resource())
	}
	return kind, reporter, nil
}

func (o *options) propose(ctx context.Context, env *cli.Env, kind *kinds.Kind) (*proposal, error) {
	entry := catalog.Lookup(kind.CatalogKind())
	if o.ownCondition == "" && !entry.IsGeneric() {
		return proposeFromCatalog(entry)
	}
	schemas, err := newSchemaClient(env).Get(ctx, []schema.GroupVersionKind{kind.GVK()})
	if err != nil {
		return nil, err
	}
	kindSchema, published := schemas[kind.GVK()]
	if !published {
		return nil, fmt.Errorf("the cluster publishes no schema for %s: try again in a moment, or write the binding by hand", kind.GVK().Version)
	}
	if o.ownCondition != "" {
		if !kind.HasStatusSubresource && !o.readOnly {
			return nil, errNoStatusSubresource
		}
		return o.proposeOwnedCondition(kindSchema)
	}
	status, hasStatus := kindSchema.Field("status")
	if !hasStatus {
		return nil, errNoStatus
	}
	if state := proposePaths(status, nil); state != nil {
		return &proposal{state: *state, notes: []string{"The status has a lastSyncedGeneration, so it is bound by paths.", previewNote}}, nil
	}
	seen, err := observe(ctx, env, kind)
	if err != nil {
		return nil, err
	}
	return proposeFromObjects(kindSchema, seen), nil
}
