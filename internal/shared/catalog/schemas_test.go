//go:build realcrds

package catalog

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/syncstate/syncstate/internal/shared/projection"
)

type definition struct {
	Spec struct {
		Group string
		Names struct {
			Kind       string
			Plural     string
			Categories []string
		}
		Versions []struct {
			Name   string
			Served bool
			Schema struct{ OpenAPIV3Schema *fieldSchema }
		}
	}
}

type fieldSchema struct {
	Properties           map[string]*fieldSchema
	Items                *fieldSchema
	AdditionalProperties any
	PreserveUnknown      bool `json:"x-kubernetes-preserve-unknown-fields"`
}

// has looks through lists, as a detail's path does.
func (s *fieldSchema) has(path projection.Path) bool {
	switch {
	case s == nil:
		return false
	case len(path) == 0:
		return true
	case path[0] == projection.EachEntry:
		return s.PreserveUnknown || s.Items.has(path[1:])
	case s.Items != nil:
		return s.Items.has(path)
	case s.Properties[path[0]] != nil:
		return s.Properties[path[0]].has(path[1:])
	default:
		return s.PreserveUnknown || s.AdditionalProperties != nil
	}
}

func readDefinitions(t *testing.T) []definition {
	folder := os.Getenv("OPERATOR_CRDS")
	var definitions []definition
	err := filepath.WalkDir(folder, func(name string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(name) != ".yaml" {
			return err
		}
		file, err := os.Open(name)
		if err != nil {
			return err
		}
		defer file.Close()
		for decoder := yaml.NewYAMLOrJSONDecoder(file, 4096); ; {
			var d definition
			if err := decoder.Decode(&d); errors.Is(err, io.EOF) {
				return nil
			} else if err != nil {
				return err
			}
			definitions = append(definitions, d)
		}
	})
	if err != nil || len(definitions) == 0 {
		t.Fatalf("OPERATOR_CRDS (%q) must name a folder of operators' CRDs: %v", folder, err)
	}
	return definitions
}

// A field must be in the schema of at least one kind and version that the entry covers, since
// neighbours and versions share entries.
func TestEntriesNameOnlyFieldsThatTheirCRDsHave(t *testing.T) {
	schemas := map[*Entry][]*fieldSchema{}
	for _, d := range readDefinitions(t) {
		for _, version := range d.Spec.Versions {
			entry := Lookup(Kind{Group: d.Spec.Group, Version: version.Name, Kind: d.Spec.Names.Kind, Categories: d.Spec.Names.Categories})
			schemas[entry] = append(schemas[entry], version.Schema.OpenAPIV3Schema)
			if entry.IsGeneric() && version.Served {
				t.Logf("%s.%s %s has no entry", d.Spec.Names.Kind, d.Spec.Group, version.Name)
			}
		}
	}
	for _, p := range Projects() {
		t.Run(p.Name, func(t *testing.T) {
			for _, entry := range p.Entries {
				if len(schemas[entry]) == 0 {
					continue
				}
				// Without the catalog's leniency, to leave out only the default generation path.
				strict, _ := entry.compile()
				for _, use := range strict.Uses() {
					path := use.Path.String()
					excused := use.Path[0] == "metadata" || use.Optional && use.Setting == "rulesConfig.generation.path" ||
						slices.ContainsFunc(entry.OtherReleases, func(other string) bool {
							return strings.HasPrefix(strings.ReplaceAll(path, ".[]", "")+".", other+".")
						})
					if !excused && !slices.ContainsFunc(schemas[entry], func(s *fieldSchema) bool { return s.has(use.Path) }) {
						t.Errorf("the entry for %s names %s in %s, which its CRD lacks", entry, path, use.Setting)
					}
				}
			}
		})
	}
}

func TestNamedKindsHaveTheirCRDsPlurals(t *testing.T) {
	named := sets.New[schema.GroupKind]()
	for _, p := range Projects() {
		named.Insert(p.NamedKinds()...)
	}
	for _, d := range readDefinitions(t) {
		names := d.Spec.Names
		if named.Has(schema.GroupKind{Group: d.Spec.Group, Kind: names.Kind}) && Plural(names.Kind) != names.Plural {
			t.Errorf("%s has the plural %s, want %s: add it to irregularPlurals", names.Kind, Plural(names.Kind), names.Plural)
		}
	}
}
