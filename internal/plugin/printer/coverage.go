package printer

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
)

// maxNamedKinds bounds the kinds that one line of a Coverage names.
const maxNamedKinds = 10

// Coverage holds the resources that a command has said nothing about. They may repeat.
type Coverage struct {
	Unbound, Forbidden []string
	// UnavailableGroups are API groups, whose resources are unknown.
	UnavailableGroups []string
	// Silent have objects that report no state.
	Silent []string
	// notes are about single gaps.
	notes []string
}

// Add adds a gap of a plan or of a wait.
func (c *Coverage) Add(gap decide.Gap) {
	switch gap.Reason {
	case decide.ReasonForbidden:
		c.Forbidden = append(c.Forbidden, gap.Subject)
	case decide.ReasonNotBound:
		c.Unbound = append(c.Unbound, gap.Subject)
	case decide.ReasonGroupSilent:
		c.UnavailableGroups = append(c.UnavailableGroups, gap.Subject)
	case decide.ReasonServerDown:
		c.note("the syncstate server is not answering, so the catalog's rules stood in for its bindings")
	case decide.ReasonReporterForbidden:
		c.note("the reporter " + gap.Subject + " was not checked: you may not read it")
	case decide.ReasonNotCompared:
		c.note(gap.Subject + " were not compared with their manifests: you may read only their sync states")
	case decide.ReasonLinksUnread:
		c.note("what " + gap.Subject + " has applied or tracks was not checked: you may not read it")
	case decide.ReasonReleaseUnread:
		c.note("you may not read Secrets, so the release " + gap.Subject + " was found by its annotations: its status and hooks are unknown, " +
			"and nothing was compared")
	case decide.ReasonOtherCluster:
		c.note("what is deployed to the cluster " + gap.Subject + " was not checked: wait for it there")
	}
}

func (c *Coverage) note(note string) { c.notes = append(c.notes, text.Inert("Note: "+note)) }

// Lines says what was not covered, with a line for each cause.
func (c *Coverage) Lines() []string {
	lines := slices.Clone(c.notes)
	add := func(why string, resources []string) {
		names := sets.List(sets.New(resources...))
		if len(names) == 0 {
			return
		}
		line := fmt.Sprintf("Not covered, %s: %s", why, strings.Join(names[:min(len(names), maxNamedKinds)], ", "))
		if len(names) > maxNamedKinds {
			line += fmt.Sprintf(" and %d more", len(names)-maxNamedKinds)
		}
		lines = append(lines, text.Inert(line))
	}
	add("not bound", c.Unbound)
	add("forbidden", c.Forbidden)
	add("API group not answering", c.UnavailableGroups)
	add("no state reported", c.Silent)
	return lines
}

// Print prints the Lines.
func (c *Coverage) Print(out io.Writer) {
	for _, line := range c.Lines() {
		fmt.Fprintln(out, line)
	}
}
