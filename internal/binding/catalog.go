package binding

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"

	apidiscoveryv2 "k8s.io/api/apidiscovery/v2"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"

	"github.com/syncstate/syncstate/internal/text"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// servedKind is one version of a kind, as discovery lists it.
type servedKind struct {
	gvr                   schema.GroupVersionResource
	kind                  string
	namespaced, hasStatus bool
	verbs                 []string
}

func (k *servedKind) gvk() schema.GroupVersionKind { return k.gvr.GroupVersion().WithKind(k.kind) }

// catalog follows the cluster's aggregated discovery. client-go's discovery client would fetch the
// whole document at every check; with its ETag an unchanged one costs nothing.
type catalog struct {
	client *http.Client
	host   string
	roots  map[string]*discoveryRoot
}

type discoveryRoot struct {
	etag string
	// groups lists each group's kinds, from the most preferred version to the least.
	groups map[string][]*servedKind
}

func (c *catalog) refresh(ctx context.Context) error {
	for _, path := range []string{"/api", "/apis"} {
		if err := c.refreshRoot(ctx, path); err != nil {
			return fmt.Errorf("reading discovery at %s: %w", path, err)
		}
	}
	return nil
}

func (c *catalog) refreshRoot(ctx context.Context, path string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.host+path, nil)
	if err != nil {
		return err
	}
	request.Header.Set("Accept", discovery.AcceptV2)
	if known := c.roots[path]; known != nil {
		request.Header.Set("If-None-Match", known.etag)
	}
	response, err := c.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusNotModified {
		return nil
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("the answer was %s (aggregated discovery takes Kubernetes 1.30 or later)", response.Status)
	}
	var list apidiscoveryv2.APIGroupDiscoveryList
	if err := json.NewDecoder(response.Body).Decode(&list); err != nil {
		return err
	}

	root := &discoveryRoot{etag: response.Header.Get("ETag"), groups: map[string][]*servedKind{}}
	for _, group := range list.Items {
		for _, version := range group.Versions {
			for _, resource := range version.Resources {
				if resource.ResponseKind == nil || resource.ResponseKind.Kind == "" {
					continue
				}
				root.groups[group.Name] = append(root.groups[group.Name], &servedKind{
					gvr:  schema.GroupVersionResource{Group: group.Name, Version: version.Version, Resource: resource.Resource},
					kind: resource.ResponseKind.Kind, namespaced: resource.Scope == apidiscoveryv2.ScopeNamespace, verbs: resource.Verbs,
					hasStatus: slices.ContainsFunc(resource.Subresources, func(s apidiscoveryv2.APISubresourceDiscovery) bool { return s.Subresource == "status" }),
				})
			}
		}
	}
	c.roots[path] = root
	return nil
}

func (c *catalog) find(selector *configv1alpha1.ResourceSelector) (*servedKind, *Problem) {
	root := c.roots["/apis"]
	if selector.Group == "" {
		root = c.roots["/api"]
	}
	var versions, kinds []string
	for _, served := range root.groups[selector.Group] {
		kinds = append(kinds, served.kind)
		switch {
		case served.kind != selector.Kind:
		case selector.Version != "" && selector.Version != served.gvr.Version:
			versions = append(versions, served.gvr.Version)
		case !slices.Contains(served.verbs, "list") || !slices.Contains(served.verbs, "watch"):
			return nil, problem(configv1alpha1.ReasonKindNotServed, "%s cannot be listed and watched, so it cannot be bound: remove the binding", served.gvr.GroupResource())
		default:
			return served, nil
		}
	}

	groupKind := schema.GroupKind{Group: selector.Group, Kind: selector.Kind}
	if len(versions) > 0 {
		return nil, problem(configv1alpha1.ReasonVersionNotServed, "%s is not served in version %s: set resource.version to one of %s, or leave it out", groupKind, selector.Version, strings.Join(versions, ", "))
	}
	fix := "install its CRD, or correct resource.group and resource.kind"
	if nearest := text.Nearest(selector.Kind, kinds); nearest != "" {
		fix += " (the nearest kind in that group is " + nearest + ")"
	}
	return nil, problem(configv1alpha1.ReasonKindNotServed, "the kind %s is not served: %s. The binding takes effect when the kind appears", groupKind, fix)
}
