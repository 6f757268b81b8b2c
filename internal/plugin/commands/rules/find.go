package rules

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/shared/catalog"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const genericName = "generic"

// findRule asks the cluster only if the catalog cannot tell what a word means.
func findRule(env *cli.Env, word string) (*rule, error) {
	if word == genericName {
		return newRule(catalog.Generic(), schema.GroupKind{Group: "example.com", Kind: "Example"}), nil
	}
	matches := findNamedKinds(word)
	if len(matches) == 0 {
		matches = findFamily(word)
	}
	if len(matches) == 1 {
		return matches[0], nil
	}

	served, err := findServedKind(env, word)
	if err == nil {
		return served, nil
	}
	if len(matches) > 1 {
		names := make([]string, len(matches))
		for i, match := range matches {
			names[i] = match.name
		}
		return nil, fmt.Errorf("%q is the name of several kinds: pass one of %s", word, strings.Join(names, ", "))
	}
	// Only a kind in its own spelling can be put into a binding unseen.
	if kind := schema.ParseGroupKind(word); kind.Group != "" && kind.Kind != strings.ToLower(kind.Kind) {
		return newRule(catalog.Lookup(catalog.Kind{Group: kind.Group, Kind: kind.Kind}), kind), nil
	}
	return nil, fmt.Errorf("the catalog has no kind %q, and asking the cluster failed (%w): "+
		"pass Kind.group, or see the list in `kubectl syncstate rules`", word, err)
}

func newRule(entry *catalog.Entry, kind schema.GroupKind) *rule {
	return &rule{
		entry:    entry,
		name:     v1alpha1.TargetResource(schema.GroupResource{Group: kind.Group, Resource: catalog.Plural(kind.Kind)}),
		resource: configv1alpha1.ResourceSelector{Group: kind.Group, Kind: kind.Kind},
	}
}

// findNamedKinds takes NAME, NAME.GROUP or NAME.VERSION.GROUP. As in kubectl, Kubernetes' own kinds come first.
func findNamedKinds(word string) []*rule {
	name, qualifier, _ := strings.Cut(strings.ToLower(word), ".")
	version, versionedGroup, _ := strings.Cut(qualifier, ".")
	var matches []*rule
	for _, project := range catalog.Projects() {
		for _, kind := range project.NamedKinds() {
			if name != strings.ToLower(kind.Kind) && name != catalog.Plural(kind.Kind) {
				continue
			}
			switch {
			case qualifier == "", qualifier == kind.Group, qualifier == "core" && kind.Group == "":
				entries := project.EntriesFor(kind)
				match := newRule(entries[0], kind)
				for _, other := range entries[1:] {
					match.otherVersions = append(match.otherVersions, other.Versions...)
				}
				if project.Name == catalog.KubernetesProject {
					return []*rule{match}
				}
				matches = append(matches, match)
			case versionedGroup == kind.Group && kind.Group != "":
				match := newRule(catalog.Lookup(catalog.Kind{Group: kind.Group, Version: version, Kind: kind.Kind}), kind)
				match.resource.Version = version
				matches = append(matches, match)
			}
		}
	}
	return matches
}

// findFamily takes a group, a group suffix or a category.
func findFamily(word string) []*rule {
	for _, project := range catalog.Projects() {
		for _, entry := range project.Entries {
			if len(entry.Kinds) == 0 && word != "" && (word == entry.Group || word == entry.Category) {
				resource := configv1alpha1.ResourceSelector{Group: entry.Group, Category: entry.Category, Kind: configv1alpha1.AnyKind}
				return []*rule{{entry: entry, name: strings.TrimPrefix(word, "*."), resource: resource}}
			}
		}
	}
	return nil
}

func findServedKind(env *cli.Env, word string) (*rule, error) {
	kind, err := env.FindKind(word)
	if err != nil {
		return nil, err
	}
	found := newRule(catalog.Lookup(kind.CatalogKind()), kind.GVK().GroupKind())
	found.name = kind.Resource()
	if len(found.entry.Versions) > 0 {
		found.resource.Version = kind.GVR.Version
	}
	return found, nil
}
