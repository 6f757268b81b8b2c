package wait

import (
	"fmt"
	"io"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/pods"
)

// progress shows a wait: on a terminal as a block that is redrawn, elsewhere as a line for each change.
type progress struct {
	out           io.Writer
	width, height int
	coloured      bool

	// printed holds each object's last line that stays on the screen.
	printed map[*object]string
	// causes and problems are those that have been printed.
	causes, problems sets.Set[string]
	// block is what is drawn below those lines, on a terminal.
	block string
}

func newProgress(out io.Writer) *progress {
	p := &progress{out: out, coloured: printer.UsesColour(out), causes: sets.New[string](), problems: sets.New[string]()}
	p.width, p.height = printer.TerminalSize(out)
	return p
}

func (p *progress) show(g *gate) {
	var lines strings.Builder
	for _, problem := range g.problems() {
		if !p.problems.Has(problem) {
			p.problems.Insert(problem)
			fmt.Fprintln(&lines, pods.Wrap("Warning: "+problem, p.width))
		}
	}
	objects := g.counted()
	printed := make(map[*object]string, len(objects))
	for _, o := range objects {
		printed[o] = p.printed[o]
		// On a terminal, what is pending is in the block. What ends the wait is in its error.
		outcome := o.judgement.outcome
		stays := o.stream.heard && outcome != outcomeFailed && outcome != outcomeMissing && (p.width == 0 || outcome != outcomePending)
		if line := o.describe(); stays && line != printed[o] {
			printed[o] = line
			fmt.Fprintln(&lines, p.paint(o, pods.Wrap(line, p.width)))
		}
		for _, cause := range o.judgement.causes {
			if key := o.name() + " " + cause.Key; !p.causes.Has(key) {
				p.causes.Insert(key)
				fmt.Fprintln(&lines, pods.Wrap(o.name()+": "+cause.String(), p.width))
			}
		}
	}
	p.printed = printed

	block := p.drawBlock(g.with(outcomePending), len(objects))
	if lines.Len() > 0 || block != p.block {
		fmt.Fprint(p.out, p.eraser(), lines.String(), block)
		p.block = block
	}
}

// drawBlock keeps the block smaller than the screen, and its lines from wrapping: it could not be erased otherwise.
func (p *progress) drawBlock(pending []*object, total int) string {
	if p.width == 0 {
		return ""
	}
	var block strings.Builder
	for _, o := range pending[:min(len(pending), max(p.height-2, 0))] {
		fmt.Fprintln(&block, p.paint(o, text.Truncate(o.describe(), p.width-1)))
	}
	fmt.Fprintf(&block, "waiting for %d of %d\n", len(pending), total)
	return block.String()
}

func (p *progress) paint(o *object, line string) string {
	if !p.coloured {
		return line
	}
	severity := printer.Pending
	switch outcome := o.judgement.outcome; {
	case outcome == outcomeSynced, outcome == outcomeDeleted:
		severity = printer.Synced
	case o.state != nil && views.Failed(o.state):
		severity = printer.Failed
	}
	return printer.Paint(severity.Colour(), line)
}

func (p *progress) eraser() string {
	if p.block == "" {
		return ""
	}
	return fmt.Sprintf("\x1b[%dA\x1b[J", strings.Count(p.block, "\n"))
}

// erase removes the block at the end of a wait.
func (p *progress) erase() {
	fmt.Fprint(p.out, p.eraser())
	p.block = ""
}

func (p *progress) printTree(tree *pods.Node) {
	fmt.Fprint(p.out, "\n", pods.Render(tree, pods.Style{Width: p.width, Color: p.coloured}), "\n")
}

func (p *progress) printNotes(notes []string) {
	for _, note := range notes {
		fmt.Fprintln(p.out, pods.Wrap(note, p.width))
	}
}
