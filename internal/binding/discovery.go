package binding

import (
	"maps"
	"slices"
	"strings"

	apidiscoveryv2 "k8s.io/api/apidiscovery/v2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/discovery"

	"github.com/syncstate/syncstate/internal/catalog"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// ServedKind is one version of a kind, as discovery lists it.
type ServedKind struct {
	GVR        schema.GroupVersionResource
	Kind       string
	Categories []string

	Namespaced           bool
	HasStatusSubresource bool
	// Watchable is whether the kind can be listed and watched.
	Watchable bool
	// Stale is true while the kind's API server does not answer. The other fields are then the last known ones.
	Stale bool
}

// GVK returns the kind's group, version and kind.
func (k *ServedKind) GVK() schema.GroupVersionKind { return k.GVR.GroupVersion().WithKind(k.Kind) }

// CatalogKind returns the key of the kind's catalog entry.
func (k *ServedKind) CatalogKind() catalog.Kind {
	return catalog.Kind{Group: k.GVR.Group, Version: k.GVR.Version, Kind: k.Kind, Categories: k.Categories}
}

func (k *ServedKind) resource() string { return v1alpha1.TargetResource(k.GVR.GroupResource()) }

// Discovery is the kinds that a cluster serves at one moment. It is never changed once made.
type Discovery struct {
	groups map[string]*apiGroup
}

type apiGroup struct {
	// kinds holds each kind's versions, from the most preferred to the least. Stale ones come last.
	kinds map[string][]*ServedKind
	// unknownVersions are stale and were never seen otherwise, so they can hold any kind.
	unknownVersions []string
}

// newDiscovery reads an aggregated discovery document. The kinds of a stale version are taken from previous, which may be nil.
func newDiscovery(document apidiscoveryv2.APIGroupDiscoveryList, previous *Discovery) *Discovery {
	groups, resources, stale := discovery.SplitGroupsAndResources(document)
	d := &Discovery{groups: map[string]*apiGroup{}}
	for _, listed := range groups.Groups {
		group := &apiGroup{kinds: map[string][]*ServedKind{}}
		for _, version := range listed.Versions {
			gv := schema.GroupVersion{Group: listed.Name, Version: version.Version}
			group.addVersion(gv, resources[gv].APIResources)
		}
		d.groups[listed.Name] = group
	}
	byVersion := func(a, b schema.GroupVersion) int { return strings.Compare(a.Version, b.Version) }
	for _, gv := range slices.SortedFunc(maps.Keys(stale), byVersion) {
		d.groups[gv.Group].addStaleVersion(gv.Version, previous.group(gv.Group))
	}
	// Sync states have no sync state.
	delete(d.groups, v1alpha1.GroupName)
	return d
}

func (g *apiGroup) addVersion(gv schema.GroupVersion, resources []metav1.APIResource) {
	names := sets.New[string]()
	for _, resource := range resources {
		names.Insert(resource.Name)
	}
	for _, resource := range resources {
		if resource.Kind == "" || strings.Contains(resource.Name, "/") {
			continue
		}
		g.kinds[resource.Kind] = append(g.kinds[resource.Kind], &ServedKind{
			GVR: gv.WithResource(resource.Name), Kind: resource.Kind, Categories: resource.Categories, Namespaced: resource.Namespaced,
			HasStatusSubresource: names.Has(resource.Name + "/status"),
			Watchable:            slices.Contains(resource.Verbs, "list") && slices.Contains(resource.Verbs, "watch"),
		})
	}
}

func (g *apiGroup) addStaleVersion(version string, previous *apiGroup) {
	known := false
	for name, versions := range previous.kinds {
		for _, kind := range versions {
			if kind.GVR.Version == version {
				remembered := *kind
				remembered.Stale, known = true, true
				g.kinds[name] = append(g.kinds[name], &remembered)
			}
		}
	}
	if !known {
		g.unknownVersions = append(g.unknownVersions, version)
	}
}

// group returns an empty group for one that is not served.
func (d *Discovery) group(name string) *apiGroup {
	if d == nil || d.groups[name] == nil {
		return &apiGroup{}
	}
	return d.groups[name]
}

// Groups lists the API groups, sorted.
func (d *Discovery) Groups() []string { return slices.Sorted(maps.Keys(d.groups)) }

// Kind returns one version of a kind, or nil.
func (d *Discovery) Kind(gvk schema.GroupVersionKind) *ServedKind {
	for _, kind := range d.group(gvk.Group).kinds[gvk.Kind] {
		if kind.GVR.Version == gvk.Version {
			return kind
		}
	}
	return nil
}
