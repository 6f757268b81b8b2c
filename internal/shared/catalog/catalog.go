// Package catalog holds the built-in rules: one file a project, and the generic rule for every other
// kind. docs/catalog.md says how to add to it.
package catalog

import (
	"embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"
)

//go:embed generic.yaml projects/*.yaml edges/*.yaml
var files embed.FS

// KubernetesProject is the name of the project that holds the built-in kinds.
const KubernetesProject = "kubernetes"

// Kind is what the catalog needs to know of a kind.
type Kind struct {
	Group, Version, Kind string
	// Categories are those of discovery.
	Categories []string
}

// KindOf returns an object's kind where there is no discovery to ask. Crossplane's categories are told
// by the fields that Crossplane gives the spec of each.
func KindOf(object *unstructured.Unstructured) Kind {
	gvk := object.GroupVersionKind()
	kind := Kind{Group: gvk.Group, Version: gvk.Version, Kind: gvk.Kind}
	specHas := func(fields ...string) bool {
		_, found, _ := unstructured.NestedFieldNoCopy(object.Object, append([]string{"spec"}, fields...)...)
		return found
	}
	switch {
	case specHas("forProvider"):
		kind.Categories = []string{"managed"}
	case specHas("compositionRef") && specHas("resourceRef"):
		kind.Categories = []string{"claim"}
	case specHas("compositionRef"), specHas("crossplane", "compositionRef"):
		kind.Categories = []string{"composite"}
	}
	return kind
}

// Project is one file of the catalog.
type Project struct {
	Name    string   `json:"-"`
	Title   string   `json:"title"`
	Entries []*Entry `json:"entries"`
	// Members are well-known kinds of the project's families, spelled Kind.group. Each gets a ready-made binding.
	Members []string `json:"members"`
}

// NamedKinds returns the kinds that the project names one by one, without their versions.
func (p *Project) NamedKinds() []schema.GroupKind {
	var kinds []schema.GroupKind
	add := func(kind schema.GroupKind) {
		if !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	for _, entry := range p.Entries {
		if strings.HasPrefix(entry.Group, "*") {
			continue
		}
		for _, kind := range entry.Kinds {
			add(schema.GroupKind{Group: entry.Group, Kind: kind})
		}
	}
	for _, member := range p.Members {
		add(schema.ParseGroupKind(member))
	}
	return kinds
}

// EntriesFor returns the project's entries for the versions of a kind, the one for any version first.
func (p *Project) EntriesFor(kind schema.GroupKind) []*Entry {
	versions := []string{""}
	for _, entry := range p.Entries {
		versions = append(versions, entry.Versions...)
	}
	var entries []*Entry
	for _, version := range versions {
		entry := Lookup(Kind{Group: kind.Group, Version: version, Kind: kind.Kind})
		if entry.Project == p.Name && !slices.Contains(entries, entry) {
			entries = append(entries, entry)
		}
	}
	return entries
}

// Lookup returns the most specific entry that covers a kind, or else the generic rule.
func Lookup(kind Kind) *Entry {
	var best *Entry
	for _, s := range index {
		if broadest := (Entry{Group: s.group, Category: s.category}); !broadest.covers(kind) {
			continue
		}
		for _, entry := range projects()[s.project]().Entries {
			if entry.covers(kind) && (best == nil || compareSpecificity(entry, best) > 0) {
				best = entry
			}
		}
	}
	if best == nil {
		return Generic()
	}
	return best
}

// Generic returns the rule for kinds that have no entry.
func Generic() *Entry { return generic() }

var generic = sync.OnceValue(func() *Entry {
	entry := &Entry{}
	mustDecode("generic.yaml", entry)
	return entry
})

// Projects returns the whole catalog, by name.
func Projects() []*Project {
	var all []*Project
	for _, name := range slices.Sorted(maps.Keys(projects())) {
		all = append(all, projects()[name]())
	}
	return all
}

// scope is a group or a category for which a project has entries. The generated index lists them all.
type scope struct {
	project, group, category string
}

// projects decodes a file only when it is asked for: decoding them all would delay every command.
var projects = sync.OnceValue(func() map[string]func() *Project {
	// Reading an embedded folder cannot fail.
	found, _ := files.ReadDir("projects")
	all := map[string]func() *Project{}
	for _, file := range found {
		project := &Project{Name: strings.TrimSuffix(file.Name(), ".yaml")}
		all[project.Name] = sync.OnceValue(func() *Project {
			mustDecode("projects/"+file.Name(), project)
			for _, entry := range project.Entries {
				entry.Project = project.Name
			}
			return project
		})
	}
	return all
})

func mustDecode[T Entry | Project | linksFile](name string, into *T) {
	data, _ := files.ReadFile(name)
	if err := yaml.UnmarshalStrict(data, into); err != nil {
		panic(fmt.Sprintf("the catalog's file %s is invalid, which its tests rule out: %v", name, err))
	}
}
