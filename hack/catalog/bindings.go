package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/catalog"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const generatedNote = "# Generated from the catalog by `make generate`. DO NOT EDIT.\n"

// otherViewableResources have no ready-made binding, and the role "view" can read them in every supported version of Kubernetes.
var otherViewableResources = []string{"ingresses.networking.k8s.io", "resourcequotas.core", "namespaces.core"}

// bindingFiles returns the content of artifacts/bindings, by path.
func bindingFiles() map[string]string {
	files := map[string]string{}
	kustomization := generatedNote + "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\nresources:\n"
	for _, project := range catalog.Projects() {
		if len(binding.ReadyMade(project)) > 0 {
			files[bindingsFolder+"/"+project.Name+".yaml"] = bindingFile(project)
			kustomization += "- " + project.Name + ".yaml\n"
		}
	}
	// Kustomize takes this name too. With an extension, `kubectl apply -f` on the folder would fail on the file.
	files[bindingsFolder+"/Kustomization"] = kustomization
	return files
}

func bindingFile(project *catalog.Project) string {
	header := generatedNote + "# " + project.Title + ".\n"
	if project.Name == catalog.KubernetesProject || slices.ContainsFunc(project.Entries, isFamily) {
		header += "# `kubectl syncstate bind --all` also covers the project's other kinds that a cluster serves.\n"
	}
	documents := []string{header + clusterRole("syncstate-target-"+project.Name, configv1alpha1.AggregateToServerLabel) + serverRules(project)}
	if project.Name == catalog.KubernetesProject {
		documents = append(documents, viewRole("syncstate-view-kubernetes"))
	}
	for _, b := range binding.ReadyMade(project) {
		documents = append(documents, bindingDocument(&b))
	}
	return strings.Join(documents, "---\n")
}

func isFamily(entry *catalog.Entry) bool {
	return len(entry.Kinds) == 0 || strings.HasPrefix(entry.Group, "*")
}

func bindingDocument(b *configv1alpha1.SyncStateBinding) string {
	resource, state := "kind: "+b.Spec.Resource.Kind, " {type: auto}\n"
	if group := b.Spec.Resource.Group; group != "" {
		resource = "group: " + group + ", " + resource
	}
	if isWritable(b) {
		// An API type holds nothing that YAML cannot.
		data, _ := yaml.Marshal(b.Spec.State)
		state = "\n" + indent(indent(string(data)))
	}
	return fmt.Sprintf(`apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: %s
spec:
  resource: {%s}
  state:%s`, b.Name, resource, state)
}

func isWritable(b *configv1alpha1.SyncStateBinding) bool {
	return b.Spec.State.Type != configv1alpha1.StateTypeAuto
}

func indent(lines string) string {
	return "  " + strings.ReplaceAll(strings.TrimSuffix(lines, "\n"), "\n", "\n  ") + "\n"
}

// serverRules returns what the server needs for a project's ready-made bindings.
func serverRules(project *catalog.Project) string {
	resources := map[string][]string{}
	writeRules := ""
	for _, b := range binding.ReadyMade(project) {
		group, plural := b.Spec.Resource.Group, catalog.Plural(b.Spec.Resource.Kind)
		resources[group] = append(resources[group], plural)
		if isWritable(&b) {
			writeRules += policyRule(group, []string{plural + "/status"}, "patch")
		}
	}
	readRules := ""
	for _, group := range slices.Sorted(maps.Keys(resources)) {
		readRules += policyRule(group, resources[group], "get, list, watch")
	}
	return readRules + writeRules
}

func viewRules() string {
	resources := slices.Clone(otherViewableResources)
	for _, b := range binding.ReadyMade(kubernetesProject()) {
		resources = append(resources, b.Name)
	}
	slices.Sort(resources)
	var subresources []string
	for _, resource := range resources {
		subresources = append(subresources, resource+"/"+v1alpha1.Subresource)
	}
	return policyRule(v1alpha1.GroupName, subresources, "get") + policyRule(v1alpha1.GroupName, resources, "list, watch")
}

func viewRole(name string) string {
	return "# Whoever may view these objects may read their sync states, so a namespace's admin can grant that too.\n" +
		clusterRole(name, "rbac.authorization.k8s.io/aggregate-to-view") + viewRules()
}

func clusterRole(name, label string) string {
	return fmt.Sprintf(`apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: %s
  labels:
    %s: "true"
rules:
`, name, label)
}

func policyRule(group string, resources []string, verbs string) string {
	return fmt.Sprintf("- {apiGroups: [%s], resources: [%s], verbs: [%s]}\n", cmp.Or(group, `""`), strings.Join(resources, ", "), verbs)
}
