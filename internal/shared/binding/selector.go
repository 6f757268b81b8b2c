package binding

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/syncstate/syncstate/internal/shared/catalog"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// groupSuffixMark starts a resource.group that selects every group with the suffix after the asterisk.
const groupSuffixMark = "*."

// selectsMany reports whether the source is for a group, a group suffix or a category, and not for one kind.
func (s *Source) selectsMany() bool { return s.Spec.Resource.Kind == configv1alpha1.AnyKind }

// selectsEveryGroup is true for a category without a group. Anywhere else, no group means the core group.
func (s *Source) selectsEveryGroup() bool {
	return s.selectsMany() && s.Spec.Resource.Group == "" && s.Spec.Resource.Category != ""
}

func (s *Source) selectsGroupSuffix() bool {
	return s.selectsMany() && strings.HasPrefix(s.Spec.Resource.Group, groupSuffixMark)
}

func (s *Source) selectsGroup(group string) bool {
	if s.selectsGroupSuffix() {
		return strings.HasSuffix(group, strings.TrimPrefix(s.Spec.Resource.Group, "*"))
	}
	return s.selectsEveryGroup() || group == s.Spec.Resource.Group
}

// Selects reports whether an object's labels match the source's label selector.
func (s *Source) Selects(set map[string]string) bool { return matchesAll(s.labels, set) }

func matchesAll(requirements labels.Requirements, set labels.Set) bool {
	return !slices.ContainsFunc(requirements, func(r labels.Requirement) bool { return !r.Matches(set) })
}

// SelectsSomeObjects reports whether the source may leave out objects of a namespace or, if that is empty, of any.
func (s *Source) SelectsSomeObjects(namespace string) bool {
	return len(s.labels) > 0 || namespace == "" && s.Spec.Resource.Namespace != ""
}

// SelectsKind leaves the version, the namespace and the labels aside.
func (s *Source) SelectsKind(kind catalog.Kind) bool {
	selector := &s.Spec.Resource
	switch {
	case !s.selectsGroup(kind.Group):
		return false
	case !s.selectsMany():
		return kind.Kind == selector.Kind
	case selector.Category != "" && !slices.Contains(kind.Categories, selector.Category):
		return false
	case kind.Group == "" && (kind.Kind == "Secret" || kind.Kind == "ConfigMap"):
		// Whatever the catalog and the schemas say, nobody should be asked to let the server read these.
		return false
	}
	return catalog.Lookup(kind).Reports()
}

// specificity ranks one kind above one group, that above a suffix, a longer suffix above a shorter one, and any of
// those above a category alone. A category makes a group or a suffix more specific than it is without.
func (s *Source) specificity() int {
	// These exceed the length of any suffix.
	const oneGroup, oneKind = 1 << 10, 1 << 11
	rank := oneGroup
	switch {
	case !s.selectsMany():
		rank = oneKind
	case s.selectsEveryGroup():
		rank = 0
	case s.selectsGroupSuffix():
		rank = len(s.Spec.Resource.Group)
	}
	if s.selectsMany() && s.Spec.Resource.Category != "" {
		return 2*rank + 1
	}
	return 2 * rank
}

// Select returns the sources that apply to an object, without a cluster: the one that wins for each reporter, sorted by
// reporter, so that the kind's own comes first. Of equally specific sources the first wins. Every source covers an
// object without a namespace. Labels have no part in this: an object that the winner does not select has no view of that reporter.
func Select(sources []*Source, kind catalog.Kind, namespace string) []*Source {
	var selected []*Source
	for _, source := range sources {
		limit := source.Spec.Resource.Namespace
		if (limit == "" || namespace == "" || limit == namespace) && source.SelectsKind(kind) {
			selected = append(selected, source)
		}
	}
	slices.SortStableFunc(selected, func(a, b *Source) int {
		return cmp.Or(cmp.Compare(a.Spec.Reporter, b.Spec.Reporter), cmp.Compare(b.specificity(), a.specificity()),
			falseFirst(len(a.Errors) > 0, len(b.Errors) > 0))
	})
	return slices.CompactFunc(selected, func(a, b *Source) bool { return a.Spec.Reporter == b.Spec.Reporter })
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}
