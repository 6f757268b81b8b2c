package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/internal/shared/catalog"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const generatedNote = "# Generated from the catalog by `make generate`. DO NOT EDIT.\n"

// The role "view" can read all of these built-in kinds in every supported version of Kubernetes.
var (
	// workloadKinds get a ready-made binding. `bind --all` covers the other built-in kinds that a cluster serves.
	workloadKinds = []string{
		"Deployment.apps", "StatefulSet.apps", "DaemonSet.apps", "ReplicaSet.apps", "Job.batch", "CronJob.batch",
		"Pod", "ReplicationController", "Service", "PersistentVolumeClaim",
		"HorizontalPodAutoscaler.autoscaling", "PodDisruptionBudget.policy",
	}
	otherViewableKinds = []string{"Ingress.networking.k8s.io", "ResourceQuota", "Namespace"}
)

// writableStates are for kinds whose status has fields that are made to be written through this API.
var writableStates = map[string]string{
	"Dummy.k8syncer.gardener.cloud": `
    type: status
    verbosity: detail
    statusConfig:
      generationPath: syncStatus.lastSyncedGeneration
      phasePath: syncStatus.phase
      detailPath: syncStatus.detail`,
}

// bindingFiles returns the content of artifacts/bindings, by path.
func bindingFiles() map[string]string {
	files := map[string]string{}
	kustomization := generatedNote + "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\nresources:\n"
	for _, project := range catalog.Projects() {
		if kinds := boundKinds(project); len(kinds) > 0 {
			files[bindingsFolder+"/"+project.Name+".yaml"] = bindingFile(project, kinds)
			kustomization += "- " + project.Name + ".yaml\n"
		}
	}
	// Kustomize takes this name too. With an extension, `kubectl apply -f` on the folder would fail on the file.
	files[bindingsFolder+"/Kustomization"] = kustomization
	return files
}

// boundKinds leaves out kinds on which nothing may ever report, which would stay in the list of what is not synced.
func boundKinds(project *catalog.Project) []schema.GroupKind {
	return slices.DeleteFunc(project.NamedKinds(), func(kind schema.GroupKind) bool {
		if project.Name == catalog.KubernetesProject {
			return !slices.Contains(workloadKinds, kind.String())
		}
		return !slices.ContainsFunc(project.EntriesFor(kind), func(entry *catalog.Entry) bool {
			return entry.Reports() && (!entry.MayNeverReport || writableStates[kind.String()] != "")
		})
	})
}

func bindingFile(project *catalog.Project, kinds []schema.GroupKind) string {
	header := generatedNote + "# " + project.Title + ".\n"
	if project.Name == catalog.KubernetesProject || slices.ContainsFunc(project.Entries, isFamily) {
		header += "# `kubectl syncstate bind --all` also covers the project's other kinds that a cluster serves.\n"
	}
	documents := []string{header + clusterRole("syncstate-target-"+project.Name, configv1alpha1.AggregateToServerLabel) + serverRules(kinds)}
	if project.Name == catalog.KubernetesProject {
		documents = append(documents, viewRole("syncstate-view-kubernetes"))
	}
	for _, kind := range kinds {
		documents = append(documents, binding(kind))
	}
	return strings.Join(documents, "---\n")
}

func isFamily(entry *catalog.Entry) bool {
	return len(entry.Kinds) == 0 || strings.HasPrefix(entry.Group, "*")
}

func resourceName(kind schema.GroupKind) string {
	return v1alpha1.TargetResource(schema.GroupResource{Group: kind.Group, Resource: catalog.Plural(kind.Kind)})
}

func resourceSelector(kind schema.GroupKind) string {
	if kind.Group == "" {
		return "kind: " + kind.Kind
	}
	return "group: " + kind.Group + ", kind: " + kind.Kind
}

func binding(kind schema.GroupKind) string {
	return fmt.Sprintf(`apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: %s
spec:
  resource: {%s}
  state:%s
`, resourceName(kind), resourceSelector(kind), cmp.Or(writableStates[kind.String()], " {type: auto}"))
}

func serverRules(kinds []schema.GroupKind) string {
	resources := map[string][]string{}
	writeRules := ""
	for _, kind := range kinds {
		resources[kind.Group] = append(resources[kind.Group], catalog.Plural(kind.Kind))
		if writableStates[kind.String()] != "" {
			writeRules += policyRule(kind.Group, []string{catalog.Plural(kind.Kind) + "/status"}, "patch")
		}
	}
	readRules := ""
	for _, group := range slices.Sorted(maps.Keys(resources)) {
		readRules += policyRule(group, resources[group], "get, list, watch")
	}
	return readRules + writeRules
}

func viewableResources() []string {
	var resources []string
	for _, name := range slices.Concat(workloadKinds, otherViewableKinds) {
		resources = append(resources, resourceName(schema.ParseGroupKind(name)))
	}
	return resources
}

func viewRole(name string) string {
	resources := viewableResources()
	var subresources []string
	for _, resource := range resources {
		subresources = append(subresources, resource+"/"+v1alpha1.Subresource)
	}
	return "# Whoever may view these objects may read their sync states, so a namespace's admin can grant that too.\n" +
		clusterRole(name, "rbac.authorization.k8s.io/aggregate-to-view") +
		policyRule(v1alpha1.GroupName, subresources, "get") + policyRule(v1alpha1.GroupName, resources, "list, watch")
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
	return fmt.Sprintf("- apiGroups: [%s]\n  resources:\n  - %s\n  verbs: [%s]\n", cmp.Or(group, `""`), strings.Join(resources, "\n  - "), verbs)
}
