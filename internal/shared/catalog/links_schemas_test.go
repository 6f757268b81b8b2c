//go:build realcrds

package catalog

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

var placeholder = regexp.MustCompile(`\{([^}]*)\}`)

// pathsOf returns what must be in a schema: every place, and for each text that has paths one of them. Each element
// lists alternatives.
func pathsOf(places configv1alpha1.Places, texts ...string) [][]string {
	var wanted [][]string
	each := strings.Split(places.Each, "|")
	for _, place := range each {
		if place != "" {
			wanted = append(wanted, []string{place})
		}
	}
	for _, match := range placeholder.FindAllStringSubmatch(strings.Join(texts, ""), -1) {
		var alternatives []string
		for path := range strings.SplitSeq(match[1], "|") {
			for _, place := range each {
				alternatives = append(alternatives, strings.TrimPrefix(place+"."+path, "."), strings.TrimPrefix(path, "self."))
			}
		}
		if !strings.Contains(match[1], "metadata.") && !strings.Contains(match[1], "'") {
			wanted = append(wanted, alternatives)
		}
	}
	return wanted
}

// A mistyped path would give no edge, and no error.
func TestTheEdgesPathsAreInTheRealSchemas(t *testing.T) {
	definitions, checked := readDefinitions(t), 0
	for _, entry := range linksEntries() {
		var schemas []*fieldSchema
		for _, d := range definitions {
			if d.Spec.Group == entry.Group && slices.Contains(entry.Kinds, d.Spec.Names.Kind) {
				for _, version := range d.Spec.Versions {
					schemas = append(schemas, version.Schema.OpenAPIV3Schema)
				}
			}
		}
		if len(schemas) == 0 {
			continue
		}
		var wanted [][]string
		for _, edge := range entry.Edges {
			wanted = append(wanted, pathsOf(edge.Places, edge.Kind, edge.Name, edge.InventoryID, edge.Cluster)...)
		}
		for _, repository := range entry.Repositories {
			wanted = append(wanted, pathsOf(repository.Places, repository.URL, repository.Revision, repository.Tag, repository.Branch)...)
		}
		for _, alternatives := range wanted {
			checked++
			if !slices.ContainsFunc(alternatives, func(path string) bool {
				return slices.ContainsFunc(schemas, func(s *fieldSchema) bool { return s.has(strings.Split(path, ".")) })
			}) {
				t.Errorf("no schema of %v in %s has any of %v", entry.Kinds, entry.Group, alternatives)
			}
		}
	}
	if checked == 0 {
		t.Fatal("OPERATOR_CRDS has none of the kinds that have edges")
	}
}
