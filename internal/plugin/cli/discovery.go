package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/discovery/cached/memory"
	"k8s.io/client-go/restmapper"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Discovery is what the cluster serves. It is read anew in each run: kubectl's cache on disk can be hours old, and a
// kind that it lacks would go unseen.
type Discovery struct {
	// Kinds are keyed by their resource, spelled like "toys.example.com" or "pods.core".
	Kinds map[string]*APIKind
	// FailedGroups are the API groups that did not answer, so that their kinds are unknown.
	FailedGroups []string

	byGroupKind map[schema.GroupKind]*APIKind
	mapper      func() meta.RESTMapperWithContext
}

// APIKind is a kind in its preferred version.
type APIKind struct {
	Resource   schema.GroupVersionResource
	Kind       string
	Namespaced bool
	Categories []string
	// Watchable is false for kinds that are computed for each request, such as metrics.
	Watchable bool
	HasStatus bool
}

// ResourceName is spelled like "toys.example.com" or "pods.core".
func (k *APIKind) ResourceName() string { return v1alpha1.TargetResource(k.Resource.GroupResource()) }

// NoKindError says that the cluster does not serve a kind.
type NoKindError struct {
	Kind, Fix string
}

func (e *NoKindError) Error() string {
	return fmt.Sprintf("the cluster has no kind %q: %s", e.Kind, e.Fix)
}

// ErrGroupUnavailable says that a kind may exist in an API group that does not answer.
var ErrGroupUnavailable = errors.New("an API group is not answering")

// Discover returns what the cluster served when it was first asked.
func (e *Env) Discover(ctx context.Context) (*Discovery, error) {
	if known := e.discovery.Load(); known != nil {
		return known, nil
	}
	return e.Rediscover(ctx)
}

// Rediscover asks the cluster what it serves, in two requests.
func (e *Env) Rediscover(ctx context.Context) (*Discovery, error) {
	if err := e.Connect(); err != nil {
		return nil, err
	}
	direct, err := discovery.NewDiscoveryClientForConfig(e.Config)
	if err != nil {
		return nil, err
	}
	client := memory.NewMemCacheClientWithContext(direct)
	groups, lists, err := discovery.ServerGroupsAndResourcesWithContext(ctx, client)
	failed, onlySomeFailed := discovery.GroupDiscoveryFailedErrorGroups(err)
	if err != nil && !onlySomeFailed {
		return nil, err
	}

	d := &Discovery{Kinds: map[string]*APIKind{}, byGroupKind: map[schema.GroupKind]*APIKind{}}
	for version := range failed {
		// The server's own group holds no targets.
		if version.Group != v1alpha1.GroupName {
			d.FailedGroups = append(d.FailedGroups, version.Group)
		}
	}
	slices.Sort(d.FailedGroups)
	d.FailedGroups = slices.Compact(d.FailedGroups)
	served := d.addKinds(groups, lists)
	d.mapper = sync.OnceValue(func() meta.RESTMapperWithContext {
		return restmapper.NewShortcutExpanderWithContext(restmapper.NewDiscoveryRESTMapperWithContext(served), client, e.Warn)
	})
	e.discovery.Store(d)
	return d, nil
}

func (d *Discovery) addKinds(groups []*metav1.APIGroup, lists []*metav1.APIResourceList) []*restmapper.APIGroupResources {
	byVersion := map[string][]metav1.APIResource{}
	for _, list := range lists {
		byVersion[list.GroupVersion] = list.APIResources
	}
	var served []*restmapper.APIGroupResources
	for _, group := range groups {
		if group.Name == v1alpha1.GroupName {
			continue
		}
		resources := &restmapper.APIGroupResources{Group: *group, VersionedResources: map[string][]metav1.APIResource{}}
		served = append(served, resources)
		for _, version := range append([]metav1.GroupVersionForDiscovery{group.PreferredVersion}, group.Versions...) {
			resources.VersionedResources[version.Version] = byVersion[version.GroupVersion]
			d.addVersion(schema.GroupVersion{Group: group.Name, Version: version.Version}, byVersion[version.GroupVersion])
		}
	}
	return served
}

// addVersion adds the kinds that no more preferred version has.
func (d *Discovery) addVersion(version schema.GroupVersion, resources []metav1.APIResource) {
	hasStatus := map[string]bool{}
	for _, resource := range resources {
		if parent, ok := strings.CutSuffix(resource.Name, "/status"); ok {
			hasStatus[parent] = true
		}
	}
	for _, resource := range resources {
		kind := &APIKind{
			Resource: version.WithResource(resource.Name), Kind: resource.Kind, Namespaced: resource.Namespaced,
			Categories: resource.Categories, Watchable: slices.Contains(resource.Verbs, "watch"), HasStatus: hasStatus[resource.Name],
		}
		if !strings.Contains(resource.Name, "/") && d.Kinds[kind.ResourceName()] == nil {
			d.Kinds[kind.ResourceName()] = kind
			d.byGroupKind[schema.GroupKind{Group: version.Group, Kind: resource.Kind}] = kind
		}
	}
}

// Lacks reports whether a resource is known not to be served.
func (d *Discovery) Lacks(resource schema.GroupResource) bool {
	return d.Kinds[v1alpha1.TargetResource(resource)] == nil && !slices.Contains(d.FailedGroups, resource.Group)
}

// missingKind is the error for a kind that was not found in a group, or with "" in any.
func (d *Discovery) missingKind(group string, missing *NoKindError) error {
	if slices.Contains(d.FailedGroups, group) {
		return fmt.Errorf("cannot look up the kind %q: %w: see %s in `kubectl get apiservices`", missing.Kind, ErrGroupUnavailable, group)
	}
	return missing
}
