package binding

import (
	"fmt"
	"strings"
	"testing"

	apidiscoveryv2 "k8s.io/api/apidiscovery/v2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/client-go/discovery"
	"k8s.io/kube-openapi/pkg/validation/spec"
	"sigs.k8s.io/yaml"

	"github.com/syncstate/syncstate/internal/shared/kinds"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// discoveryOf builds discovery from lines such as "example.com/v1 Toy Ball:managed" and "example.com/v1 (stale)". The
// options of a kind are cluster, nostatus and nowatch, and any other word is a category.
func discoveryOf(previous *kinds.Set, lines ...string) *kinds.Set {
	var document apidiscoveryv2.APIGroupDiscoveryList
	for _, line := range lines {
		words := strings.Fields(line)
		group, versionName, _ := strings.Cut(words[0], "/")
		version := apidiscoveryv2.APIVersionDiscovery{Version: versionName, Freshness: apidiscoveryv2.DiscoveryFreshnessCurrent}
		for _, word := range words[1:] {
			if word == "(stale)" {
				version.Freshness = apidiscoveryv2.DiscoveryFreshnessStale
			} else {
				version.Resources = append(version.Resources, discoveredResource(word))
			}
		}
		if len(document.Items) == 0 || document.Items[len(document.Items)-1].Name != group {
			document.Items = append(document.Items, apidiscoveryv2.APIGroupDiscovery{ObjectMeta: metav1.ObjectMeta{Name: group}})
		}
		last := &document.Items[len(document.Items)-1]
		last.Versions = append(last.Versions, version)
	}
	groups, resources, stale := discovery.SplitGroupsAndResources(document)
	return kinds.NewSet(groups, resources, stale, previous)
}

func discoveredResource(word string) apidiscoveryv2.APIResourceDiscovery {
	parts := strings.Split(word, ":")
	kind := &metav1.GroupVersionKind{Kind: parts[0]}
	resource := apidiscoveryv2.APIResourceDiscovery{
		Resource: strings.ToLower(parts[0]) + "s", ResponseKind: kind, Scope: apidiscoveryv2.ScopeNamespace,
		Verbs:        []string{"get", "list", "watch"},
		Subresources: []apidiscoveryv2.APISubresourceDiscovery{{Subresource: "status", ResponseKind: kind}},
	}
	for _, option := range parts[1:] {
		switch option {
		case "cluster":
			resource.Scope = apidiscoveryv2.ScopeCluster
		case "nostatus":
			resource.Subresources = nil
		case "nowatch":
			resource.Verbs = []string{"get", "list"}
		default:
			resource.Categories = append(resource.Categories, option)
		}
	}
	return resource
}

// sourcesOf names the specs a, b, c and so on.
func sourcesOf(t *testing.T, specs ...string) []*Source {
	t.Helper()
	var sources []*Source
	for i, text := range specs {
		var typed configv1alpha1.SyncStateBindingSpec
		if err := yaml.UnmarshalStrict([]byte("{"+text+"}"), &typed); err != nil {
			t.Fatalf("the spec %s: %v", text, err)
		}
		sources = append(sources, NewSource(string(rune('a'+i)), &typed, field.NewPath("spec")))
	}
	return sources
}

func auto(resource string) string {
	return fmt.Sprintf("resource: {%s}, state: {type: auto}", resource)
}

// schemaOf returns the schema of a kind whose status has the properties.
func schemaOf(t *testing.T, statusProperties string) Schema {
	t.Helper()
	text := "{type: object, properties: {status: {type: object, properties: {" + statusProperties + "}}}}"
	var node spec.Schema
	if err := yaml.Unmarshal([]byte(strings.ReplaceAll(text, "\t", " ")), &node); err != nil {
		t.Fatalf("the schema %s: %v", text, err)
	}
	return NewSchema(&node)
}

func conditionsWith(entry string) string {
	return "conditions: {type: array, items: {type: object, " + entry + "}}"
}

const usualCondition = `type: {type: string}, status: {type: string}, reason: {type: string}, message: {type: string},
	observedGeneration: {type: integer}, lastTransitionTime: {type: string}`
