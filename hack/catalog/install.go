package main

import (
	"fmt"
	"slices"

	"github.com/syncstate/syncstate/internal/shared/catalog"
)

// chartTable returns the rules of the roles that go with the server's flag --catalog.
func chartTable() string {
	table := generatedNote + "# What the server needs for each project.\nprojects:\n"
	for _, project := range catalog.Projects() {
		if rules := serverRules(project); rules != "" {
			table += "  " + project.Name + ":\n" + indent(rules)
		}
	}
	return table + "# What the project kubernetes opens to the role view.\nview:\n" + viewRules()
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

// workloadsRBAC gives Kustomize the roles that the chart has by default.
func workloadsRBAC() string {
	return generatedNote + fmt.Sprintf(workloadsRoles, serverRules(kubernetesProject())) + viewRole("syncstate-catalog-view-kubernetes")
}

func kubernetesProject() *catalog.Project {
	projects := catalog.Projects()
	return projects[slices.IndexFunc(projects, func(p *catalog.Project) bool { return p.Name == catalog.KubernetesProject })]
}
