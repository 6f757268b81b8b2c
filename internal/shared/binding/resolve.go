package binding

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/projection"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// Cluster answers what Resolve must know beyond discovery.
type Cluster struct {
	// Schemas returns those of the kinds' schemas that are published.
	Schemas func([]schema.GroupVersionKind) Schemas
	// Allows says whether the server has a permission in a namespace or, if that is empty, in all.
	Allows func(rule rbacv1.PolicyRule, namespace string) (bool, error)
}

// resolver turns sources, with the kinds that they select, into bindings.
type resolver struct {
	schemas Schemas
	allows  func(rule rbacv1.PolicyRule, namespace string) (bool, error)
	limit   int
}

// Resolve works out the bindings of a cluster. Of equally specific sources, the first wins.
func Resolve(sources []*Source, served *kinds.Set, cluster Cluster) (*Set, error) {
	expansions := expand(sources, served)
	r := &resolver{schemas: cluster.Schemas(neededSchemas(expansions)), allows: cluster.Allows, limit: MaxBindings}
	return r.resolve(expansions)
}

func (r *resolver) resolve(expansions []*expansion) (*Set, error) {
	var claims []*claim
	for _, e := range expansions {
		e.dropKindsWithoutStatus(r.schemas)
		claims = append(claims, e.claims...)
	}
	assignClaims(claims, r.limit)

	set := &Set{}
	problems := make(map[*claim]*Problem)
	for _, c := range claims {
		if c.heldBy != nil {
			continue
		}
		b, p, err := r.bind(c)
		if err != nil {
			return nil, err
		}
		set.Bindings, problems[c] = append(set.Bindings, b), p
	}
	slices.SortFunc(set.Bindings, func(a, b *Binding) int {
		return cmp.Or(cmp.Compare(a.Resource, b.Resource), cmp.Compare(a.Namespace, b.Namespace))
	})
	for _, e := range expansions {
		set.Declared = append(set.Declared, declare(e.source, statusOf(e, problems)))
		if e.undiscovered != nil && set.Incomplete == "" {
			set.Incomplete = fmt.Sprintf("the kinds of %s are not known: %s", e.source, e.undiscovered.Message)
		}
	}
	return set, nil
}

// bind returns a claim's binding, and what is wrong with it on this cluster. A binding that is not Ready is still
// served as far as it can be, so that its objects stay visible.
func (r *resolver) bind(c *claim) (*Binding, *Problem, error) {
	rule := c.source.ruleFor(c.kind.CatalogKind())
	b := &Binding{
		Kind: ViewKind(c.kind, c.source), Source: c.source.String(), WhyReadOnly: c.source.WhyReadOnly(), Auto: c.source.isAuto(),
		GVR: c.kind.GVR, Namespace: c.namespace, Except: c.exceptions(), Labels: c.source.labels,
	}
	if c.unservable != nil {
		b.NotReady = notReady(c.source.problem().and(c.unservable)).Message
		b.Unservable = b.NotReadyMessage()
		b.ID = identify(b, rule, "unservable")
		return b, c.unservable, nil
	}

	all := c.sharedField
	if !b.ReadOnly && !c.kind.HasStatusSubresource {
		all = all.and(problem(configv1alpha1.ReasonNoStatusSubresource, "%s has no status subresource, and writes go nowhere else: "+
			`add "subresources: {status: {}}" to its CRD, or make the binding readOnly`, c.kind.GVR.GroupResource()))
	}
	mismatch, unchecked := r.checkSchema(c, b)
	readDenied, writeDenied, err := r.checkPermissions(b)
	if err != nil {
		return nil, nil, err
	}
	all = all.and(mismatch).and(unchecked).and(readDenied).and(writeDenied)
	if withSource := c.source.problem().and(all); withSource != nil {
		b.NotReady = notReady(withSource).Message
	}
	b.ReadDenied = readDenied != nil

	switch {
	case b.ReadDenied && c.source.selectsMany():
		// One missing rule can concern a thousand kinds, and each would keep asking kube-apiserver in vain.
		b.Unservable = readDenied.Message
		b.ID = identify(b, rule, "unservable")
	case mismatch != nil || c.sharedField != nil:
		b.Projector = rule.projector.Distrusted()
		b.ID = identify(b, rule, "distrusted")
	default:
		b.ID = identify(b, rule, "trusted")
	}
	return b, all, nil
}

// checkSchema also tells the binding what its writer must know of the schema.
func (r *resolver) checkSchema(c *claim, b *Binding) (mismatch, unchecked *Problem) {
	if !c.source.needsSchema() {
		return nil, nil
	}
	kindSchema, published := r.schemas[c.kind.GVK()]
	if !published {
		return nil, problem(configv1alpha1.ReasonSchemaUnavailable, "the paths into %s cannot be checked: the cluster publishes no OpenAPI v3 "+
			"schema for it. A new CRD's schema appears within seconds; for an aggregated API, fix its server", c.kind.GVR.GroupResource())
	}
	b.GenerationTypes, mismatch = kindSchema.Check(b.Uses())
	if owned := c.source.Spec.State.OwnedConditionConfig; owned != nil && mismatch == nil {
		b.ConditionFields, mismatch = kindSchema.CheckOwnedCondition(&c.source.Spec)
		generation, _ := kindSchema.ConditionEntry().Field("observedGeneration")
		b.GenerationTypes[projection.OwnedConditionUse(owned.Type).Setting] = generation.Type() == "string"
	}
	return mismatch, nil
}

func (r *resolver) checkPermissions(b *Binding) (readDenied, writeDenied *Problem, err error) {
	check := func(rule rbacv1.PolicyRule) (*Problem, error) {
		allowed, err := r.allows(rule, b.Namespace)
		if err != nil || allowed {
			return nil, err
		}
		return &Problem{configv1alpha1.ReasonMissingPermission, MissingPermission(rule)}, nil
	}
	readDenied, err = check(ReadRule(b.GVR.GroupResource()))
	if err == nil && !b.ReadOnly {
		writeDenied, err = check(WriteRule(b.GVR.GroupResource()))
	}
	return readDenied, writeDenied, err
}

// identify hashes all that decides a binding's views. The rule is the resolved one, which can differ between releases.
// The standing covers the schema: a field that it loses vanishes from every object without a change of resourceVersion.
func identify(b *Binding, rule *resolvedRule, standing string) string {
	names := []string{b.Resource, b.APIVersion, b.Kind.Kind, b.Namespace, b.Labels.String(), standing}
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %t %t %x", names, b.Except, b.Namespaced, b.ReadOnly, rule.hash))
	return hex.EncodeToString(sum[:16])
}
