package printer

import (
	"fmt"
	"io"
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
	Silent     []string
	serverDown bool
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
		c.serverDown = true
	}
}

// Lines says what was not covered, with a line for each cause.
func (c *Coverage) Lines() []string {
	var lines []string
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
	if c.serverDown {
		lines = append(lines, "Note: the syncstate server is not answering, so the catalog's rules stood in for its bindings")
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
