package wait

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/internal/shared/text"
)

const (
	// maxListedObjects bounds the objects that an error names.
	maxListedObjects = 50
	// maxFailureBytes bounds the detail of a failure in an error.
	maxFailureBytes = 4096
)

func (r *rules) goal() string {
	if r.forDeletion {
		return "deleted"
	}
	return "synced"
}

// summary counts the outcomes.
func (g *gate) summary() string {
	line := fmt.Sprintf("%d of %d %s", len(g.with(outcomeSynced, outcomeDeleted)), len(g.counted()), g.rules.goal())
	for _, other := range []outcome{outcomeFailed, outcomeMissing, outcomePending, outcomeUnverified} {
		if count := len(g.with(other)); count > 0 {
			line += fmt.Sprintf(", %d %s", count, strings.ToLower(string(other)))
		}
	}
	return line
}

func describeEach(objects []*object, describe func(*object) string) []string {
	var lines []string
	for _, o := range objects[:min(len(objects), maxListedObjects)] {
		lines = append(lines, describe(o))
	}
	if len(objects) > maxListedObjects {
		lines = append(lines, fmt.Sprintf("and %d more, which -o json lists", len(objects)-maxListedObjects))
	}
	return lines
}

func (o *object) name() string { return text.Inert(o.target.String()) }

// describe returns an object's judgement as one line.
func (o *object) describe() string {
	j, line := &o.judgement, o.name()
	switch {
	case j.outcome == outcomeUnverified || j.outcome == outcomeSkipped:
		line += " " + string(j.outcome)
	case j.reason != "":
		line += " " + j.reason
	}
	if o.state != nil && o.state.Generation > 0 && !o.absent {
		line += fmt.Sprintf(" (generation %d)", o.state.Generation)
	}
	if message := text.FirstLine(j.message, 3*printer.DetailCellBytes); message != "" {
		line += ": " + message
	}
	return text.Inert(line)
}

func describeFailure(o *object) string {
	line := o.name() + " failed to sync"
	if o.judgement.message != "" {
		line += ": " + text.Inert(text.Truncate(o.judgement.message, maxFailureBytes))
	}
	return line
}

// notes say what the gate could not look at.
func (g *gate) notes() []string {
	var notes []string
	skipped := sets.New[string]()
	for _, o := range g.with(outcomeSkipped) {
		skipped.Insert(o.target.Resource)
	}
	if skipped.Len() > 0 {
		notes = append(notes, "Skipping kinds that are not bound: "+strings.Join(sets.List(skipped), ", "))
	}
	for _, check := range sets.List(g.skippedChecks) {
		notes = append(notes, "Note: "+text.Inert(check))
	}
	return append(notes, g.coverage.Lines()...)
}
