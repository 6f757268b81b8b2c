package catalog

import (
	"fmt"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/syncstate/syncstate/internal/shared/expression/core"
	"github.com/syncstate/syncstate/internal/shared/projection"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// linksFile is one file of the folder edges. Links are kept apart from rules, since they hold whatever rule judges a kind.
type linksFile struct {
	Entries []*linksEntry `json:"entries"`
}

// linksEntry covers kinds as an Entry does. Every entry that covers a kind counts.
type linksEntry struct {
	Group                string   `json:"group"`
	Category             string   `json:"category"`
	Kinds                []string `json:"kinds"`
	configv1alpha1.Links `json:",inline"`

	linker func() *projection.Linker
}

var linksEntries = sync.OnceValue(func() []*linksEntry {
	// Reading an embedded folder cannot fail.
	found, _ := files.ReadDir("edges")
	var all []*linksEntry
	for _, file := range found {
		var decoded linksFile
		mustDecode("edges/"+file.Name(), &decoded)
		for i, entry := range decoded.Entries {
			entry.linker = sync.OnceValue(func() *projection.Linker {
				linker, errs := projection.CompileLinks(&entry.Links, field.NewPath("entries").Index(i), core.Compile)
				if len(errs) > 0 {
					panic(fmt.Sprintf("the catalog's file edges/%s is invalid, which its tests rule out: %v", file.Name(), errs))
				}
				return linker
			})
		}
		all = append(all, decoded.Entries...)
	}
	return all
})

// linkersFor starts with the user's, whose repositories and refresh therefore win.
func linkersFor(kind Kind, rule *projection.Projector) []*projection.Linker {
	var linkers []*projection.Linker
	if rule != nil && rule.Linker() != nil {
		linkers = append(linkers, rule.Linker())
	}
	for _, entry := range linksEntries() {
		if (&Entry{Group: entry.Group, Category: entry.Category, Kinds: entry.Kinds}).covers(kind) {
			linkers = append(linkers, entry.linker())
		}
	}
	return linkers
}

// Links returns what a whole object, as JSON, says of other objects and of repositories: by the catalog, and by the rule that
// judges it, which may be nil. See projection.Link for its errors.
func Links(kind Kind, rule *projection.Projector, object []byte) (projection.Links, error) {
	target, err := projection.ParseTarget(object)
	if err != nil {
		return projection.Links{}, err
	}
	return projection.Link(target, linkersFor(kind, rule)...)
}

// HasEdges reports whether objects of a kind can have edges of one of the types, and so are worth reading whole.
func HasEdges(kind Kind, rule *projection.Projector, types ...configv1alpha1.EdgeType) bool {
	return slices.ContainsFunc(linkersFor(kind, rule), func(l *projection.Linker) bool { return l.HasEdges(types...) })
}

// Produces reports whether objects of a kind can produce one of another kind.
func Produces(kind Kind, rule *projection.Projector, product schema.GroupKind) bool {
	return slices.ContainsFunc(linkersFor(kind, rule), func(l *projection.Linker) bool { return l.Produces(product) })
}

// HasRepositories reports whether objects of a kind can name repositories themselves.
func HasRepositories(kind Kind, rule *projection.Projector) bool {
	return slices.ContainsFunc(linkersFor(kind, rule), (*projection.Linker).HasRepositories)
}
