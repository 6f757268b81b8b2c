package main

import (
	"cmp"
	"fmt"
	"log"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/hack/recording"
	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/catalog"
)

const kindsIntroduction = `<!-- Generated from the catalog by make generate. DO NOT EDIT. -->
# Kinds in the catalog

The catalog has rules for %d kinds and %d families of %d projects. Every other kind is judged by
[the generic rule](rules.md#the-generic-rule). ` + "`kubectl syncstate rules KIND`" + ` prints a kind's rule.

| Proof | Reason | Synced means that |
|---|---|---|
| Generation | Synced | %s |
| State | PhaseOnly | %s |
| Existence | Exists | %s |
| None | NoGeneration, which is Unknown | %s |

A detail is made from the target's status, and from the names of its finalizers while it is being deleted. The only values
of a spec that a rule adds are the counts that the notes below name. A controller's own message can quote anything.
`

func kindsPage() string {
	var tables strings.Builder
	kinds, families := 0, 0
	for _, project := range catalog.Projects() {
		kinds += len(project.NamedKinds()) - len(project.Members)
		fmt.Fprintf(&tables, "\n## %s\n\n", project.Title)
		fmt.Fprintf(&tables, "%s\n\n", provenance(project))
		if len(binding.ReadyMade(project)) > 0 {
			fmt.Fprintf(&tables, "Ready-made bindings: [%[1]s.yaml](../%[2]s/%[1]s.yaml).\n\n", project.Name, bindingsFolder)
		}
		tables.WriteString("| Group | Kinds | Proof | Notes |\n|---|---|---|---|\n")
		for _, entry := range project.Entries {
			if isFamily(entry) {
				families++
			}
			tables.WriteString(entryRow(entry))
		}
	}
	return fmt.Sprintf(kindsIntroduction, kinds, families, len(catalog.Projects()),
		catalog.ProofGeneration.Meaning(), catalog.ProofState.Meaning(), catalog.ProofExistence.Meaning(), catalog.ProofNone.Meaning()) + tables.String()
}

// provenance says which of a project's rules were run against its controller.
func provenance(project *catalog.Project) string {
	if project.Name == catalog.KubernetesProject {
		return "The rules for workloads are run against Kubernetes' own controllers and a kubelet."
	}
	recordings, err := recording.ReadAll(".", project.Name)
	if err != nil {
		log.Fatal(err)
	}
	if len(recordings) == 0 {
		return "Not run against the controller."
	}
	kinds, releases := sets.New[string](), sets.New[string]()
	for _, r := range recordings {
		kinds.Insert(r.Kind().Kind)
		releases.Insert(r.Release)
	}
	return fmt.Sprintf("Run against %s: %s.", strings.Join(sets.List(releases), " and "), strings.Join(sets.List(kinds), ", "))
}

func entryRow(entry *catalog.Entry) string {
	group := "`" + cmp.Or(entry.Group, "core") + "`"
	if entry.Category != "" {
		group = "category `" + entry.Category + "`"
	}
	if len(entry.Versions) > 0 {
		group += " (" + strings.Join(entry.Versions, ", ") + ")"
	}
	caveats := slices.Concat(entry.Caveats, entry.Notes)
	if rules := entry.Rules; rules != nil && rules.Generation != nil && rules.Generation.Early {
		caveats = append(caveats, "Its controller can repeat the previous result under a new generation.")
	}
	if entry.Rules != nil && entry.Rules.Delegates {
		caveats = append(caveats, "A wait goes on to what it owns.")
	}
	if entry.MayNeverReport {
		caveats = append(caveats, "Its controller may never report.")
	}
	if shown := entry.FieldsShownOutsideStatus(); len(shown) > 0 {
		caveats = append(caveats, "Details show `"+strings.Join(shown, "`, `")+"`.")
	}
	caveat := strings.ReplaceAll(strings.Join(strings.Fields(strings.Join(caveats, " ")), " "), "|", `\|`)
	return fmt.Sprintf("| %s | %s | %s | %s |\n", group, cmp.Or(strings.Join(entry.Kinds, ", "), "all"), entry.Proof, caveat)
}
