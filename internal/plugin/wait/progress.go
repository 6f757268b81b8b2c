package wait

import (
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/internal/text"
	"github.com/syncstate/syncstate/internal/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

// progress shows a wait: on a terminal as a block that is redrawn, elsewhere as a line for each change.
type progress struct {
	out           io.Writer
	width, height int
	targets       []client.Target

	mutex  sync.Mutex
	states []*v1alpha1.SyncState
	done   []bool
	// drawn is the number of lines in the block.
	drawn int
}

func newProgress(out io.Writer, targets []client.Target) *progress {
	p := &progress{out: out, targets: targets, states: make([]*v1alpha1.SyncState, len(targets)), done: make([]bool, len(targets))}
	p.width, p.height = printer.TerminalSize(out)
	return p
}

func (p *progress) seen(i int) bool { return p.states[i] != nil }

func (p *progress) line(i int) string {
	name := text.Printable(p.targets[i].String())
	state := p.states[i]
	if state == nil {
		return name + " not read yet"
	}
	line := name + " " + views.Synced(state).Reason
	if state.Generation > 0 {
		line += fmt.Sprintf(" (generation %d)", state.Generation)
	}
	if why := text.FirstLine(printer.Explanation(state), 2*printer.DetailCellBytes); why != "" {
		line += ": " + why
	}
	return line
}

func (p *progress) update(i int, state *v1alpha1.SyncState) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	before := p.line(i)
	p.states[i] = state
	switch line := p.line(i); {
	case line == before:
	case p.width == 0:
		fmt.Fprintln(p.out, line)
	default:
		p.redraw("")
	}
}

// finish leaves a synced object's line above the block.
func (p *progress) finish(i int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.done[i] = true
	if p.width > 0 {
		p.redraw(p.painted(i, p.line(i)) + "\n")
	}
}

func (p *progress) painted(i int, line string) string {
	if !printer.UsesColour(p.out) || !p.seen(i) {
		return line
	}
	return printer.Paint(printer.SeverityOf(p.states[i]).Colour(), line)
}

// redraw keeps the block smaller than the screen, and its lines from wrapping: it could not be erased otherwise.
func (p *progress) redraw(above string) {
	var block strings.Builder
	lines, waiting := 0, 0
	for i := range p.targets {
		if p.done[i] {
			continue
		}
		if waiting++; lines < p.height-2 {
			lines++
			block.WriteString(p.painted(i, text.Truncate(p.line(i), p.width-1)) + "\n")
		}
	}
	fmt.Fprintf(p.out, "%s%s%swaiting for %d of %d\n", p.eraser(), above, block.String(), waiting, len(p.targets))
	p.drawn = lines + 1
}

func (p *progress) eraser() string {
	if p.drawn == 0 {
		return ""
	}
	return fmt.Sprintf("\x1b[%dA\x1b[J", p.drawn)
}

// erase removes the block, once every wait has returned.
func (p *progress) erase() { fmt.Fprint(p.out, p.eraser()) }
