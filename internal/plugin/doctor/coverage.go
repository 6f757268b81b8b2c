package doctor

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/discovery"

	"github.com/syncstate/syncstate/internal/catalog"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const (
	bindAll = "kubectl syncstate bind --all | kubectl apply -f -"
	// maxNamedKinds bounds the kinds that one finding names.
	maxNamedKinds = 6
)

func (d *doctor) checkCoverage(bound sets.Set[string]) []finding {
	_, lists, err := d.client.Discovery().ServerGroupsAndResources()
	if err != nil && !discovery.IsGroupDiscoveryFailedError(err) {
		return []finding{failedCheck("the cluster's kinds", err)}
	}
	findings := coverage(lists, bound)
	if err != nil {
		findings = append(findings, finding{
			level: levelSkipped, text: err.Error(), fix: "repair the servers that `kubectl get apiservices` shows as unavailable",
		})
	}
	return findings
}

// coverage names the kinds that have a status and no binding. Leaving a kind unbound is a choice, so it is no problem.
func coverage(lists []*metav1.APIResourceList, bound sets.Set[string]) []finding {
	if len(bound) == 0 {
		return []finding{{level: levelProblem, text: "no kind is bound, so every list of sync states is empty", fix: bindAll}}
	}
	unbound := map[string]sets.Set[string]{}
	for _, list := range lists {
		version, err := schema.ParseGroupVersion(list.GroupVersion)
		if err != nil || version.Group == v1alpha1.GroupName || version.Group == configv1alpha1.GroupName {
			continue
		}
		for _, resource := range list.APIResources {
			name := v1alpha1.TargetResource(version.WithResource(resource.Name).GroupResource())
			if bound.Has(name) || !slices.Contains(resource.Verbs, "watch") || strings.Contains(resource.Name, "/") {
				continue
			}
			entry := catalog.Lookup(catalog.Kind{Group: version.Group, Version: version.Version, Kind: resource.Kind, Categories: resource.Categories})
			hasStatus := slices.ContainsFunc(list.APIResources, func(r metav1.APIResource) bool { return r.Name == resource.Name+"/status" })
			if entry.Proof == catalog.ProofExistence || entry.IsGeneric() && !hasStatus {
				continue
			}
			unbound[entry.Project] = unbound[entry.Project].Union(sets.New(name))
		}
	}

	findings := []finding{ok("sync states are served for %s", count(len(bound), "kind"))}
	for _, project := range slices.Sorted(maps.Keys(unbound)) {
		names := sets.List(unbound[project])
		listed := strings.Join(names[:min(len(names), maxNamedKinds)], ", ")
		if len(names) > maxNamedKinds {
			listed += fmt.Sprintf(" and %d more", len(names)-maxNamedKinds)
		}
		subject := "not bound, of the catalog's project " + project
		if project == "" {
			subject = "not bound, and not in the catalog"
		}
		findings = append(findings, finding{
			level: levelAdvice, text: subject + ": " + listed,
			fix: fmt.Sprintf("`kubectl syncstate bind %s` prints a binding for one kind, and `kubectl syncstate bind --all` for all", names[0]),
		})
	}
	return findings
}
