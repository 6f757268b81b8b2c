package binding

import (
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/text"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// expansion is the kinds that one source selects in one cluster.
type expansion struct {
	source *Source
	claims []*claim
	// noKind is why there are no claims, for the case that there are none.
	noKind *Problem
	// undiscovered, if set, says why the source may select kinds that discovery does not show.
	undiscovered *Problem
}

// claim is one source's claim to the objects of one kind.
type claim struct {
	source *Source
	kind   *kinds.Kind
	// namespace is empty for all.
	namespace string
	// unservable, if set, says why the kind cannot be read as the source asks.
	unservable *Problem

	// The remaining fields are set by assignClaims.

	// heldBy is the claim that has all of this one's objects, if there is one.
	heldBy *claim
	// yieldsTo are the claims that have some of this one's namespaces.
	yieldsTo []*claim
	// sharedField, if set, says which other reporter writes a field that this one would.
	sharedField *Problem
}

// expand finds the kinds of each source.
func expand(sources []*Source, d *kinds.Set) []*expansion {
	expansions := make([]*expansion, len(sources))
	for i, source := range sources {
		if source.selectsMany() {
			expansions[i] = expandMany(source, d)
		} else {
			expansions[i] = expandOne(source, d)
		}
	}
	return expansions
}

func expandOne(source *Source, d *kinds.Set) *expansion {
	selector := &source.Spec.Resource
	group, groupKind := d.Group(selector.Group), schema.GroupKind{Group: selector.Group, Kind: selector.Kind}
	e := &expansion{source: source}
	kind, unservable := chooseVersion(group, selector.Kind, selector.Version)
	switch {
	case kind != nil:
		e.claims = []*claim{newClaim(source, kind, unservable)}
	case len(group.Kinds[selector.Kind]) > 0:
		e.noKind = problem(configv1alpha1.ReasonKindNotServed, "%s cannot be listed and watched, so it cannot be bound: remove the binding",
			group.Kinds[selector.Kind][0].GVR.GroupResource())
	case len(group.UnknownVersions) > 0:
		e.undiscovered = staleDiscovery(schema.GroupVersion{Group: selector.Group, Version: group.UnknownVersions[0]})
	default:
		fix := "install its CRD, or correct resource.group and resource.kind"
		if nearest := text.Nearest(selector.Kind, slices.Sorted(maps.Keys(group.Kinds))); nearest != "" {
			fix += " (the nearest kind in that group is " + nearest + ")"
		}
		e.noKind = problem(configv1alpha1.ReasonKindNotServed,
			"the kind %s is not served: %s. The binding takes effect when the kind appears", groupKind, fix)
	}
	return e
}

func expandMany(source *Source, d *kinds.Set) *expansion {
	selector := &source.Spec.Resource
	e := &expansion{source: source, noKind: problem(configv1alpha1.ReasonKindNotServed,
		"the cluster serves no selected kind that reports a state: install the CRDs, or correct resource.group and resource.category. "+
			"The binding takes effect when such a kind appears")}
	groups := []string{selector.Group}
	if source.selectsEveryGroup() || source.selectsGroupSuffix() {
		groups = slices.DeleteFunc(d.Groups(), func(group string) bool { return !source.selectsGroup(group) })
	}
	for _, name := range groups {
		group := d.Group(name)
		// Categories are those of CRDs, whose discovery is never stale. An unrelated API that is down must not count.
		if len(group.UnknownVersions) > 0 && selector.Category == "" && e.undiscovered == nil {
			e.undiscovered = staleDiscovery(schema.GroupVersion{Group: name, Version: group.UnknownVersions[0]})
		}
		for _, kindName := range slices.Sorted(maps.Keys(group.Kinds)) {
			kind, unservable := chooseVersion(group, kindName, selector.Version)
			if kind != nil && (kind.Namespaced || selector.Namespace == "") && source.SelectsKind(kind.CatalogKind()) {
				e.claims = append(e.claims, newClaim(source, kind, unservable))
			}
		}
	}
	return e
}

// chooseVersion returns the wanted version of a kind, or the preferred one. With a problem, it returns another version,
// which still tells the kind's name and scope. It returns nil for a kind that no version lets anyone list and watch.
func chooseVersion(g *kinds.Group, name, wanted string) (*kinds.Kind, *Problem) {
	var others []*kinds.Kind
	var otherVersions []string
	for _, kind := range g.Kinds[name] {
		switch {
		case !kind.Watchable:
		case wanted != "" && wanted != kind.GVR.Version:
			others, otherVersions = append(others, kind), append(otherVersions, kind.GVR.Version)
		case kind.Stale:
			return kind, staleDiscovery(kind.GVR.GroupVersion())
		default:
			return kind, nil
		}
	}
	if len(others) == 0 {
		return nil, nil
	}
	if slices.Contains(g.UnknownVersions, wanted) {
		return others[0], staleDiscovery(schema.GroupVersion{Group: others[0].GVR.Group, Version: wanted})
	}
	return others[0], problem(configv1alpha1.ReasonVersionNotServed,
		"%s is not served in version %s: set resource.version to one of %s, or leave it out",
		others[0].GVK().GroupKind(), wanted, strings.Join(otherVersions, ", "))
}

func staleDiscovery(gv schema.GroupVersion) *Problem {
	return problem(configv1alpha1.ReasonDiscoveryStale, "the API server of %s does not answer, so its discovery is stale: "+
		"see `kubectl describe apiservice %s.%s`, and fix that server or delete its APIService", gv, gv.Version, gv.Group)
}

func newClaim(source *Source, kind *kinds.Kind, unservable *Problem) *claim {
	c := &claim{source: source, kind: kind, namespace: source.Spec.Resource.Namespace, unservable: unservable}
	// Where it is unclear which objects were meant, the claim is to all.
	switch {
	case source.invalidSelector:
		c.namespace, c.unservable = "", problem(configv1alpha1.ReasonInvalidSpec, "the binding's resource is invalid, so nothing is read")
	case c.namespace != "" && !kind.Namespaced:
		c.namespace = ""
		c.unservable = problem(configv1alpha1.ReasonInvalidSpec, "%s is cluster-scoped: remove resource.namespace", kind.GVR.GroupResource())
	}
	return c
}

// mayHaveNoStatus is true where neither the catalog nor discovery shows that a kind has a status, and its schema has to.
func (c *claim) mayHaveNoStatus() bool {
	return c.source.selectsMany() && !c.kind.HasStatusSubresource && catalog.Lookup(c.kind.CatalogKind()).IsGeneric()
}

// dropKindsWithoutStatus skips the kinds that only exist, although the catalog does not know them.
func (e *expansion) dropKindsWithoutStatus(schemas Schemas) {
	e.claims = slices.DeleteFunc(e.claims, func(c *claim) bool {
		kindSchema, published := schemas[c.kind.GVK()]
		return published && c.mayHaveNoStatus() && !kindSchema.Declares("status")
	})
}

// neededSchemas lists the kinds whose schemas resolve looks at.
func neededSchemas(expansions []*expansion) []schema.GroupVersionKind {
	var kinds []schema.GroupVersionKind
	for _, e := range expansions {
		for _, c := range e.claims {
			if c.mayHaveNoStatus() || c.unservable == nil && e.source.needsSchema() {
				kinds = append(kinds, c.kind.GVK())
			}
		}
	}
	return kinds
}
