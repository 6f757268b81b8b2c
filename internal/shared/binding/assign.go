package binding

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/internal/shared/projection"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// assignClaims decides which claim has which objects. The more specific one wins, then one that can work, then the
// first. Only limit of them can be served.
func assignClaims(claims []*claim, limit int) {
	claims = slices.Clone(claims)
	slices.SortStableFunc(claims, func(a, b *claim) int {
		return cmp.Or(cmp.Compare(b.source.specificity(), a.source.specificity()), falseFirst(a.cannotWork(), b.cannotWork()))
	})
	holders := map[schema.GroupResource][]*claim{}
	active := 0
	for _, c := range claims {
		resource := c.kind.GVR.GroupResource()
		c.yieldTo(holders[resource])
		if c.heldBy != nil {
			continue
		}
		c.sharedField = c.findSharedField(holders[resource])
		holders[resource] = append(holders[resource], c)
		switch {
		case c.unservable != nil:
		case active < limit:
			active++
		default:
			c.unservable = problem(configv1alpha1.ReasonLimitExceeded,
				"%d bindings of kinds are active, which is the limit: remove a binding, or let one select fewer kinds", limit)
		}
	}
}

func (c *claim) cannotWork() bool { return c.unservable != nil || len(c.source.Errors) > 0 }

// yieldTo gives way to the earlier claims of the same reporter.
func (c *claim) yieldTo(holders []*claim) {
	for _, holder := range holders {
		switch {
		case holder.source.Spec.Reporter != c.source.Spec.Reporter:
		case holder.namespace == "", holder.namespace == c.namespace:
			c.heldBy, c.yieldsTo = holder, nil
			return
		case c.namespace == "":
			c.yieldsTo = append(c.yieldsTo, holder)
		}
	}
}

// exceptions lists the namespaces that a claim to all of them does not have, sorted.
func (c *claim) exceptions() []string {
	var namespaces []string
	for _, holder := range c.yieldsTo {
		namespaces = append(namespaces, holder.namespace)
	}
	slices.Sort(namespaces)
	return namespaces
}

func (c *claim) sharesObjectsWith(other *claim) bool {
	switch {
	case c.namespace == "":
		return !slices.Contains(c.exceptions(), other.namespace)
	case other.namespace == "":
		return !slices.Contains(other.exceptions(), c.namespace)
	}
	return c.namespace == other.namespace
}

// findSharedField looks for another reporter that writes what this one would, which would let each forge the other's state.
func (c *claim) findSharedField(holders []*claim) *Problem {
	for _, own := range c.source.writtenFields {
		for _, holder := range holders {
			index := slices.IndexFunc(holder.source.writtenFields, func(other writtenField) bool { return nests(own.path, other.path) })
			if index >= 0 && c.sharesObjectsWith(holder) {
				return problem(configv1alpha1.ReasonOverlap, "%s already writes %s of these objects, and two reporters must not write "+
					"the same field: give this binding a field or a condition type of its own", holder.source, holder.source.writtenFields[index].name)
			}
		}
	}
	return nil
}

// nests reports whether two paths are equal, or one leads through the other.
func nests(a, b projection.Path) bool {
	shorter := min(len(a), len(b))
	return slices.Equal(a[:shorter], b[:shorter])
}
