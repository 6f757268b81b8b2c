package tree

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/duration"
)

// The limits of a list of root causes.
const (
	// MaxRenderedCauses is how many are printed.
	MaxRenderedCauses = 50
	maxObjectsNamed   = 3
	maxKindsNamed     = 5
)

// RenderCauses prints one entry for each root cause, with an empty line between them.
func RenderCauses(causes []RootCause, style Style) string {
	r := &renderer{style: style}
	for i := range causes[:min(len(causes), MaxRenderedCauses)] {
		if i > 0 {
			r.out.WriteString("\n")
		}
		r.rootCause(&causes[i])
	}
	if len(causes) > MaxRenderedCauses {
		fmt.Fprintf(&r.out, "\nand %d more, which -o json lists\n", len(causes)-MaxRenderedCauses)
	}
	return r.out.String()
}

func (r *renderer) rootCause(c *RootCause) {
	body := "  "
	if len(c.HoldsBack) > 0 {
		body = "│ "
	}
	subject, evidence := c.Name, *c.Evidence
	if c.Namespace != "" {
		subject += " in " + c.Namespace
	}
	if c.ForSeconds > 0 {
		subject += ", for " + duration.HumanDuration(time.Duration(c.ForSeconds)*time.Second)
	}
	what := joinPresent(": ", countedName(evidence.Name, evidence.Count), describeExit(evidence.Reason, evidence.ExitCode, evidence.Restarts))
	if evidence.ID != "" {
		what, evidence.Message = cmp.Or(evidence.Message, evidence.Reason), ""
	}
	mark := marks[c.Health]
	r.paragraph("", body, mark.symbol+" "+joinPresent(": ", subject, what), mark.color)
	r.details(&evidence, body, true)

	indent := ""
	for levels := c.HoldsBack; len(levels) > 0; levels, indent = levels[1:], indent+"   " {
		line := describeLevel(levels[0], c.Namespace)
		switch {
		case allMissing(levels[0]):
			line = "so " + line + isOrAre(levels[0]) + "missing"
		case len(levels) > 1 && allMissing(levels[1]):
			levels = levels[1:]
			line = "holds back " + line + ", so " + describeLevel(levels[0], c.Namespace) + isOrAre(levels[0]) + "missing"
		default:
			line = "holds back " + line
		}
		rest := indent + "     "
		if len(levels) > 1 {
			rest = indent + "   │ "
		}
		r.paragraph(indent+"└─ ", rest, line, plain)
	}
}

func allMissing(level []Object) bool {
	return !slices.ContainsFunc(level, func(o Object) bool { return !o.Missing })
}

func isOrAre(level []Object) string {
	if len(level) == 1 {
		return " is "
	}
	return " are "
}

// describeLevel counts objects by kind, and names a few. Those in another namespace than the cause's are qualified.
func describeLevel(level []Object, namespace string) string {
	var kinds []string
	byKind := map[string][]Object{}
	for _, object := range level {
		kind, _, _ := strings.Cut(object.Name, "/")
		if byKind[kind] == nil {
			kinds = append(kinds, kind)
		}
		byKind[kind] = append(byKind[kind], object)
	}
	var parts []string
	for _, kind := range kinds {
		var names []string
		for _, object := range byKind[kind] {
			name := strings.TrimPrefix(object.Name, kind+"/")
			if object.Namespace != namespace && object.Namespace != "" {
				name += " in " + object.Namespace
			}
			names = append(names, name)
		}
		if len(names) == 1 {
			parts = append(parts, kind+"/"+names[0])
		} else {
			parts = append(parts, Plural(len(names), kind)+": "+List(names, maxObjectsNamed))
		}
	}
	return strings.Join(parts, "; ")
}

// List joins some of the names, and counts the rest.
func List(names []string, limit int) string {
	if len(names) <= limit {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:limit], ", "), len(names)-limit)
}
