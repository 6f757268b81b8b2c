package cache

import (
	"cmp"
	"slices"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// member is an active binding with its cache.
type member struct {
	binding *binding.Binding
	cache   *bindingCache
}

// memberSet is the result of one Apply. It is replaced whole, and never changed.
type memberSet struct {
	// generation counts this replica's sets.
	generation int
	// members are in the order of their views' names.
	members    []member
	byResource map[string][]member
	incomplete string
	// replaced is closed when there is a later set.
	replaced chan struct{}
}

func newMemberSet(generation int, members []member, incomplete string) *memberSet {
	slices.SortStableFunc(members, func(a, b member) int {
		return cmp.Compare(v1alpha1.JoinName(a.binding.Resource, ""), v1alpha1.JoinName(b.binding.Resource, ""))
	})
	s := &memberSet{
		generation: generation, members: members, incomplete: incomplete,
		byResource: make(map[string][]member, len(members)), replaced: make(chan struct{}),
	}
	for _, m := range members {
		s.byResource[m.binding.Resource] = append(s.byResource[m.binding.Resource], m)
	}
	return s
}

// find returns the member that gives the same views as a binding.
func (s *memberSet) find(b *binding.Binding) (member, bool) {
	for _, m := range s.byResource[b.Resource] {
		if m.binding.ID == b.ID && m.binding.Unservable == b.Unservable {
			return m, true
		}
	}
	return member{}, false
}

// scope is what decides which bindings a request touches. Empty strings mean all.
type scope struct {
	namespaced          bool
	namespace, resource string
	// empty is true if the request can match no binding at all.
	empty bool
}

// wide reports whether the scope is open to every kind.
func (s scope) wide() bool { return s.resource == "" && !s.empty }

func (s *memberSet) in(scope scope) []member {
	candidates := s.members
	switch {
	case scope.empty:
		return nil
	case scope.resource != "":
		candidates = s.byResource[scope.resource]
	}
	members := make([]member, 0, len(candidates))
	for _, m := range candidates {
		if m.binding.Namespaced == scope.namespaced && m.binding.Covers(scope.namespace) {
			members = append(members, m)
		}
	}
	return members
}
