// Package kinds is what a cluster serves, as discovery tells it. The server, the gate and the commands share this one model.
package kinds

import (
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Kind is one version of a kind.
type Kind struct {
	GVR        schema.GroupVersionResource
	Kind       string
	Categories []string

	Namespaced           bool
	HasStatusSubresource bool
	// Watchable is whether the kind can be listed and watched. One that is computed for each request, such as metrics, cannot.
	Watchable bool
	// Stale is true while the kind's API server does not answer. The other fields are then the last known ones.
	Stale bool
}

// GVK returns the kind's group, version and kind.
func (k *Kind) GVK() schema.GroupVersionKind { return k.GVR.GroupVersion().WithKind(k.Kind) }

// CatalogKind returns the key of the kind's catalog entry.
func (k *Kind) CatalogKind() catalog.Kind {
	return catalog.Kind{Group: k.GVR.Group, Version: k.GVR.Version, Kind: k.Kind, Categories: k.Categories}
}

// Resource is spelled like "toys.example.com" or "pods.core".
func (k *Kind) Resource() string { return v1alpha1.TargetResource(k.GVR.GroupResource()) }

// Set is the kinds that a cluster serves at one moment. It is never changed once made.
type Set struct {
	// HasServer says that the syncstate server has an APIService.
	HasServer bool

	groups map[string]*Group
	// preferred has each resource in its preferred version.
	preferred map[string]*Kind
	// mapper is nil unless the set comes from Discover.
	mapper func() meta.RESTMapperWithContext
}

// Group is one API group.
type Group struct {
	// Kinds holds each kind's versions, from the most preferred to the least. Stale ones come last.
	Kinds map[string][]*Kind
	// UnknownVersions are stale and were never seen otherwise, so they can hold any kind.
	UnknownVersions []string
}

// NewSet takes discovery as client-go gives it. The kinds of a stale version come from previous, which may be nil.
func NewSet(
	groups *metav1.APIGroupList, resources map[schema.GroupVersion]*metav1.APIResourceList, stale map[schema.GroupVersion]error, previous *Set,
) *Set {
	s := &Set{groups: map[string]*Group{}, preferred: map[string]*Kind{}}
	for _, listed := range groups.Groups {
		// Sync states have no sync state.
		if listed.Name == v1alpha1.GroupName {
			s.HasServer = true
			continue
		}
		s.groups[listed.Name] = &Group{Kinds: map[string][]*Kind{}}
		for _, version := range listed.Versions {
			if gv := (schema.GroupVersion{Group: listed.Name, Version: version.Version}); resources[gv] != nil {
				s.addVersion(gv, resources[gv].APIResources)
			}
		}
	}
	byVersion := func(a, b schema.GroupVersion) int { return strings.Compare(a.Version, b.Version) }
	for _, gv := range slices.SortedFunc(maps.Keys(stale), byVersion) {
		if group := s.groups[gv.Group]; group != nil {
			group.addStaleVersion(gv.Version, previous.Group(gv.Group))
		}
	}
	return s
}

func (s *Set) addVersion(gv schema.GroupVersion, resources []metav1.APIResource) {
	names, group := sets.New[string](), s.groups[gv.Group]
	for _, resource := range resources {
		names.Insert(resource.Name)
	}
	for _, resource := range resources {
		if resource.Kind == "" || strings.Contains(resource.Name, "/") {
			continue
		}
		kind := &Kind{
			GVR: gv.WithResource(resource.Name), Kind: resource.Kind, Categories: resource.Categories, Namespaced: resource.Namespaced,
			HasStatusSubresource: names.Has(resource.Name + "/status"),
			Watchable:            slices.Contains(resource.Verbs, "list") && slices.Contains(resource.Verbs, "watch"),
		}
		group.Kinds[kind.Kind] = append(group.Kinds[kind.Kind], kind)
		if s.preferred[kind.Resource()] == nil {
			s.preferred[kind.Resource()] = kind
		}
	}
}

func (g *Group) addStaleVersion(version string, previous *Group) {
	known := false
	for name, versions := range previous.Kinds {
		for _, kind := range versions {
			if kind.GVR.Version == version {
				remembered := *kind
				remembered.Stale, known = true, true
				g.Kinds[name] = append(g.Kinds[name], &remembered)
			}
		}
	}
	if !known {
		g.UnknownVersions = append(g.UnknownVersions, version)
	}
}

// Group returns an empty group for one that is not served.
func (s *Set) Group(name string) *Group {
	if s == nil || s.groups[name] == nil {
		return &Group{}
	}
	return s.groups[name]
}

// Groups lists the API groups, sorted.
func (s *Set) Groups() []string { return slices.Sorted(maps.Keys(s.groups)) }

// SilentGroups lists the API groups that may have further kinds, because their servers do not answer.
func (s *Set) SilentGroups() []string {
	return slices.DeleteFunc(s.Groups(), func(name string) bool { return len(s.groups[name].UnknownVersions) == 0 })
}

// Kind returns one version of a kind, or nil.
func (s *Set) Kind(gvk schema.GroupVersionKind) *Kind {
	for _, kind := range s.Group(gvk.Group).Kinds[gvk.Kind] {
		if kind.GVR.Version == gvk.Version {
			return kind
		}
	}
	return nil
}

// Resource returns the preferred version of a resource such as "pods.core", or nil.
func (s *Set) Resource(name string) *Kind { return s.preferred[name] }

// Preferred lists every kind in its preferred version, sorted by resource.
func (s *Set) Preferred() []*Kind {
	var all []*Kind
	for _, name := range slices.Sorted(maps.Keys(s.preferred)) {
		all = append(all, s.preferred[name])
	}
	return all
}
