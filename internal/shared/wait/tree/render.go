package tree

import (
	"fmt"
	"strings"
	"time"

	"golang.org/x/text/width"
	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/syncstate/syncstate/internal/shared/text"
)

// minTextWidth keeps deep branches readable on a narrow terminal, which then wraps them itself.
const minTextWidth = 20

// Style says how a tree is printed.
type Style struct {
	// Width is the number of columns to wrap at. With 0, nothing is wrapped.
	Width int
	// Color adds ANSI colors.
	Color bool
}

// The parameters of ANSI's color sequence.
const (
	plain  = ""
	faint  = "2"
	red    = "31"
	green  = "32"
	yellow = "33"
)

var marks = map[Health]struct{ symbol, color string }{
	Healthy: {"✓", green},
	Unknown: {"?", yellow},
	Waiting: {"…", yellow},
	Warning: {"!", yellow},
	Failing: {"✗", red},
}

// relationWords has the relations that a tree's shape does not suggest.
var relationWords = map[Relation]string{ProducedBy: " (which produces it)", Related: " (related)"}

// Render prints a tree. Every line ends with a newline.
func Render(root *Node, style Style) string {
	r := &renderer{style: style}
	r.node(root, "", "")
	for _, note := range root.Notes {
		r.paragraph("Note: ", "      ", note, plain)
	}
	return r.out.String()
}

// Wrap breaks a line at spaces to fit a width, and indents what follows a break. With a width of 0, it stays whole. The
// result is inert, and has no final newline.
func Wrap(line string, width int) string {
	r := &renderer{style: Style{Width: width}}
	r.paragraph("", "  ", text.Inert(line), plain)
	return strings.TrimSuffix(r.out.String(), "\n")
}

type renderer struct {
	style Style
	out   strings.Builder
}

// node prints a node after branch, and everything beneath it after indent.
func (r *renderer) node(n *Node, branch, indent string) {
	body := indent + "  "
	if len(n.Children) > 0 {
		body = indent + "│ "
	}
	name := countedName(n.Name, n.Count)
	if n.Namespace != "" {
		name += " in " + n.Namespace
	}
	name += relationWords[n.Relation]
	mark := marks[n.Health]
	r.paragraph(branch, body, mark.symbol+" "+joinPresent(": ", name, describeExit(n.Reason, n.ExitCode, n.Restarts)), mark.color)
	// The root's notes are about the whole tree, and follow it.
	r.details(n, body, branch != "")
	for index, child := range n.Children {
		if index == len(n.Children)-1 {
			r.node(child, indent+"└─", indent+"  ")
		} else {
			r.node(child, indent+"├─", indent+"│ ")
		}
	}
}

// details prints what follows a node's first line.
func (r *renderer) details(n *Node, body string, withNotes bool) {
	r.paragraph(body, body, n.Message, plain)
	for _, event := range n.Events {
		r.paragraph(body, body+"  ", describeEvent(event), plain)
	}
	if len(n.Logs) > 0 {
		r.paragraph(body, body, "Last log lines:", faint)
	}
	for _, line := range n.Logs {
		r.paragraph(body+"> ", body+">   ", line, plain)
	}
	if n.Fix != "" {
		r.paragraph(body, body+"  ", "Hint: "+n.Fix, plain)
	}
	for _, note := range n.Notes {
		if withNotes {
			r.paragraph(body, body+"  ", "Note: "+note, plain)
		}
	}
}

func describeEvent(event Event) string {
	when := duration.HumanDuration(time.Duration(event.AgeSeconds)*time.Second) + " ago"
	if event.Count > 1 {
		when = fmt.Sprintf("%d times, last %s", event.Count, when)
	}
	return fmt.Sprintf("Warning %s (%s): %s", event.Reason, when, event.Message)
}

// paragraph prints words after first, and what does not fit after rest.
func (r *renderer) paragraph(first, rest, words, color string) {
	for prefix := first; words != ""; prefix = rest {
		line := words
		words = ""
		if r.style.Width > 0 {
			// One column is kept for the space that Inert may add.
			line, words = breakLine(line, max(r.style.Width-columns(prefix)-1, minTextWidth))
		}
		// A break can bring "::" to the start of a line.
		line = text.Inert(line)
		if r.style.Color && color != plain {
			line = "\x1b[" + color + "m" + line + "\x1b[0m"
		}
		r.out.WriteString(prefix + line + "\n")
	}
}

// breakLine cuts text at the last space that fits, or within a word that is longer than the line.
func breakLine(text string, limit int) (line, rest string) {
	used, lastSpace := 0, 0
	for index, character := range text {
		if character == ' ' && strings.TrimSpace(text[:index]) != "" {
			lastSpace = index
		}
		used += characterColumns(character)
		if used <= limit {
			continue
		}
		if lastSpace > 0 {
			index = lastSpace
		}
		return strings.TrimRight(text[:index], " "), strings.TrimLeft(text[index:], " ")
	}
	return text, ""
}

func columns(s string) int {
	total := 0
	for _, character := range s {
		total += characterColumns(character)
	}
	return total
}

func characterColumns(character rune) int {
	switch width.LookupRune(character).Kind() {
	case width.EastAsianWide, width.EastAsianFullwidth:
		return 2
	default:
		return 1
	}
}
