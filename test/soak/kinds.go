package main

import (
	"fmt"
	"strings"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/test/soak/audit"
)

const group = "soak.example.com"

// There are few targets, so that writers meet on them all the time.
var (
	plurals    = []string{"widgets", "gadgets", "gizmos", "comets"}
	namespaces = []string{"east", "west"}
	names      = []string{"a", "b", "c", "d"}
)

var (
	widgets         = newResource(audit.Resource{Plural: "widgets", Permanent: true}, "")
	widgetsBalancer = newResource(audit.Resource{Plural: "widgets", Slot: "example.com/balanced", Permanent: true}, "lb")
	widgetsDNS      = newResource(audit.Resource{Plural: "widgets", Slot: "example.com/named", Permanent: true}, "dns")
	gadgets         = newResource(audit.Resource{Plural: "gadgets", Slot: "example.com/ready", Permanent: true}, "")
	// These come and go: a reporter of a kind that stays bound, the only binding of a kind, and a CRD.
	widgetsBackup = newResource(audit.Resource{Plural: "widgets", Slot: "example.com/saved"}, "backup")
	gizmos        = newResource(audit.Resource{Plural: "gizmos"}, "")
	comets        = newResource(audit.Resource{Plural: "comets"}, "")

	resources = []*audit.Resource{widgets, widgetsBalancer, widgetsDNS, gadgets, widgetsBackup, gizmos, comets}
)

func newResource(resource audit.Resource, reporter string) *audit.Resource {
	resource.Name = v1alpha1.JoinReporter(resource.Plural+"."+group, reporter)
	return &resource
}

func kindOf(plural string) string {
	return strings.ToUpper(plural[:1]) + strings.TrimSuffix(plural[1:], "s")
}

func crdManifest(plural string) string {
	return fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %[1]s.%[2]s}, spec: {
  group: %[2]s, scope: Namespaced, names: {kind: %[3]s, plural: %[1]s},
  versions: [{name: v1, served: true, storage: true, subresources: {status: {}}, schema: {openAPIV3Schema: {type: object, properties: {
    spec: {type: object, properties: {edit: {type: integer}}},
    status: {type: object, properties: {
      sync: {type: object, properties: {
        synced: {type: integer}, observed: {type: integer}, phase: {type: string}, detail: {type: string}}},
      conditions: {type: array, items: {type: object, properties: {
        type: {type: string}, status: {type: string}, reason: {type: string}, message: {type: string},
        observedGeneration: {type: integer}, lastTransitionTime: {type: string, format: date-time}}}}}}}}}}]}}`,
		plural, group, kindOf(plural))
}

func bindingManifest(resource *audit.Resource) string {
	state := `{type: status, verbosity: detail, statusConfig: {
    generationPath: sync.synced, observedGenerationPath: sync.observed, phasePath: sync.phase, detailPath: sync.detail}}`
	if resource.Slot != "" {
		state = "{type: ownedCondition, ownedConditionConfig: {type: " + resource.Slot + "}}"
	}
	spec := fmt.Sprintf("resource: {group: %s, kind: %s}, state: %s", group, kindOf(resource.Plural), state)
	if _, reporter := v1alpha1.SplitReporter(resource.Name); reporter != "" {
		spec += ", reporter: " + reporter
	}
	return fmt.Sprintf("{apiVersion: config.syncstate.dev/v1alpha1, kind: SyncStateBinding, metadata: {name: %s}, spec: {%s}}",
		strings.ReplaceAll(resource.Name, "~", "."), spec)
}

// transientManifest returns the object whose creation and deletion make a resource come and go.
func transientManifest(resource *audit.Resource) string {
	if resource == comets {
		return crdManifest(resource.Plural)
	}
	return bindingManifest(resource)
}

func allManifests() string {
	manifests := []string{fmt.Sprintf(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole,
  metadata: {name: soak, labels: {%[1]s: "true"}}, rules: [
    {apiGroups: [%[2]s], resources: ["*"], verbs: [get, list, watch]}, {apiGroups: [%[2]s], resources: ["*/status"], verbs: [patch]}]}`,
		configv1alpha1.AggregateToServerLabel, group)}
	for _, namespace := range namespaces {
		manifests = append(manifests, "{apiVersion: v1, kind: Namespace, metadata: {name: "+namespace+"}}")
	}
	for _, plural := range plurals {
		manifests = append(manifests, crdManifest(plural))
	}
	for _, resource := range resources {
		manifests = append(manifests, bindingManifest(resource))
	}
	return "---\n" + strings.Join(manifests, "\n---\n")
}
