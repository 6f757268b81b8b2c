package doctor

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/kinds"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

const (
	bindAll = "kubectl syncstate bind --all | kubectl apply -f -"
	// maxNamedKinds bounds the kinds that one finding names.
	maxNamedKinds = 6
)

func (d *doctor) checkCoverage(ctx context.Context, bound sets.Set[string]) []finding {
	served, err := d.env.Discover(ctx)
	if err != nil {
		return []finding{failedCheck("the cluster's kinds", err)}
	}
	findings := coverage(served.Preferred(), bound)
	if silent := served.SilentGroups(); len(silent) > 0 {
		findings = append(findings, finding{
			level: levelSkipped, text: "the kinds of groups that do not answer: " + strings.Join(silent, ", "),
			fix: "repair the servers that `kubectl get apiservices` shows as unavailable",
		})
	}
	return findings
}

// coverage names the kinds that have a status and no binding. Leaving a kind unbound is a choice, so it is no problem.
func coverage(served []*kinds.Kind, bound sets.Set[string]) []finding {
	if len(bound) == 0 {
		return []finding{{level: levelProblem, text: "no kind is bound, so every list of sync states is empty", fix: bindAll}}
	}
	unbound := map[string][]string{}
	for _, kind := range served {
		name := kind.Resource()
		if bound.Has(name) || !kind.Watchable || kind.GVR.Group == configv1alpha1.GroupName {
			continue
		}
		entry := catalog.Lookup(kind.CatalogKind())
		if !entry.Reports() || entry.IsGeneric() && !kind.HasStatusSubresource {
			continue
		}
		unbound[entry.Project] = append(unbound[entry.Project], name)
	}

	findings := []finding{ok("sync states are served for %s", count(len(bound), "kind"))}
	for _, project := range slices.Sorted(maps.Keys(unbound)) {
		names := slices.Sorted(slices.Values(unbound[project]))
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
