package kinds

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/discovery/cached/memory"
	"k8s.io/client-go/restmapper"
)

var (
	// ErrNotServed says that the cluster has no such kind.
	ErrNotServed = errors.New("the cluster has no kind")
	// ErrGroupSilent says that a kind may exist in an API group that does not answer.
	ErrGroupSilent = errors.New("an API group is not answering")
)

// Discover asks a cluster what it serves, in two requests. kubectl's cache on disk can be hours old, and a kind that it
// lacks would go unseen. warn is told of short names that are ambiguous.
func Discover(ctx context.Context, direct *discovery.DiscoveryClient, warn func(string)) (*Set, error) {
	client := memory.NewMemCacheClientWithContext(direct)
	groups, lists, err := discovery.ServerGroupsAndResourcesWithContext(ctx, client)
	stale, onlySomeFailed := discovery.GroupDiscoveryFailedErrorGroups(err)
	if err != nil && !onlySomeFailed {
		return nil, err
	}
	all, resources := &metav1.APIGroupList{}, map[schema.GroupVersion]*metav1.APIResourceList{}
	for _, group := range groups {
		all.Groups = append(all.Groups, *group)
	}
	for _, list := range lists {
		resources[schema.FromAPIVersionAndKind(list.GroupVersion, "").GroupVersion()] = list
	}
	s := NewSet(all, resources, stale, nil)
	s.mapper = sync.OnceValue(func() meta.RESTMapperWithContext {
		var served []*restmapper.APIGroupResources
		for _, group := range all.Groups {
			versions := map[string][]metav1.APIResource{}
			for _, version := range group.Versions {
				if list := resources[schema.GroupVersion{Group: group.Name, Version: version.Version}]; list != nil && s.groups[group.Name] != nil {
					versions[version.Version] = list.APIResources
				}
			}
			served = append(served, &restmapper.APIGroupResources{Group: group, VersionedResources: versions})
		}
		return restmapper.NewShortcutExpanderWithContext(restmapper.NewDiscoveryRESTMapperWithContext(served), client, warn)
	})
	return s, nil
}

// Find takes what kubectl does (toy, toys.example.com, deploy), this API's own pods.core, and a kind with its group, as in
// Service.core. The set must come from Discover.
func (s *Set) Find(ctx context.Context, word string) (*Kind, error) {
	name, group, _ := strings.Cut(word, ".")
	if group == "core" {
		group = ""
	}
	if versions := s.Group(group).Kinds[name]; len(versions) > 0 {
		return versions[0], nil
	}
	if kind := s.preferred[word]; kind != nil {
		return kind, nil
	}
	versioned, unversioned := schema.ParseResourceArg(strings.ToLower(word))
	if unversioned.Group == "core" {
		versioned = &schema.GroupVersionResource{Version: "v1", Resource: unversioned.Resource}
	}
	var gvk schema.GroupVersionKind
	var err error
	if versioned != nil {
		gvk, _ = s.mapper().KindForWithContext(ctx, *versioned)
	}
	if gvk.Empty() {
		gvk, err = s.mapper().KindForWithContext(ctx, unversioned.WithVersion(""))
	}
	switch {
	case s.Kind(gvk) != nil:
		return s.Kind(gvk), nil
	case err != nil && !meta.IsNoMatchError(err):
		return nil, err
	case len(s.Group(group).UnknownVersions) > 0:
		return nil, fmt.Errorf("cannot look up the kind %q: %w: see %s in `kubectl get apiservices`", word, ErrGroupSilent, group)
	}
	return nil, fmt.Errorf("%w %q: see `kubectl api-resources`, or install its CRD first", ErrNotServed, word)
}
