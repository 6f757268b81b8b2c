package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/internal/shared/catalog"
)

// sortedKinds returns a project's bound kinds in the order in which the chart ranges over its table.
func sortedKinds(project *catalog.Project) []schema.GroupKind {
	return slices.SortedFunc(slices.Values(boundKinds(project)), func(a, b schema.GroupKind) int {
		return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(a.Kind, b.Kind))
	})
}

// chartTable returns all that the chart must know to render the projects' roles and bindings.
func chartTable() string {
	table := generatedNote + "# By project and API group, each kind with its plural.\nprojects:\n"
	for _, project := range catalog.Projects() {
		byGroup := map[string][]string{}
		for _, kind := range sortedKinds(project) {
			byGroup[kind.Group] = append(byGroup[kind.Group], kind.Kind+": "+catalog.Plural(kind.Kind))
		}
		if len(byGroup) > 0 {
			table += "  " + project.Name + ":\n"
		}
		for _, group := range slices.Sorted(maps.Keys(byGroup)) {
			table += fmt.Sprintf("    %q: {%s}\n", group, strings.Join(byGroup[group], ", "))
		}
	}
	table += "# The states of the kinds that take writes. All others have the type auto.\nwritable:\n"
	for _, kind := range slices.Sorted(maps.Keys(writableStates)) {
		table += "  " + resourceName(schema.ParseGroupKind(kind)) + ":" + writableStates[kind] + "\n"
	}
	return table + "# What the project kubernetes opens to the role view.\nviewable: [" + strings.Join(viewableResources(), ", ") + "]\n"
}

// workloadsRoles takes the server's rules. The chart's _helpers.tpl says why that role is bound and not aggregated.
const workloadsRoles = `apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: syncstate-catalog-target-kubernetes}
rules:
%s---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: syncstate-catalog-target-kubernetes}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: syncstate-catalog-target-kubernetes}
subjects:
- {kind: ServiceAccount, name: syncstate}
---
`

// workloadsComponent returns, by path, what gives Kustomize the chart's default bindings.
func workloadsComponent() map[string]string {
	projects := catalog.Projects()
	kinds := sortedKinds(projects[slices.IndexFunc(projects, func(p *catalog.Project) bool { return p.Name == catalog.KubernetesProject })])
	entries := generatedNote + "syncConfigs:\n"
	for _, kind := range kinds {
		entries += fmt.Sprintf("- {id: %s, resource: {%s}, state: {type: auto}}\n", resourceName(kind), resourceSelector(kind))
	}
	const folder = "artifacts/components/workloads/"
	return map[string]string{
		folder + "catalog.yaml": entries,
		folder + "rbac.yaml":    generatedNote + fmt.Sprintf(workloadsRoles, serverRules(kinds)) + viewRole("syncstate-catalog-view-kubernetes"),
	}
}
