package wait

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	"github.com/syncstate/syncstate/pkg/gate"
)

const (
	// reminderPeriod keeps a CI log from looking dead, and its runner from killing a silent job.
	reminderPeriod = 30 * time.Second
	maxReminded    = 5
	// indent is as wide as the time elapsed.
	indent = "       "
)

// progress shows a wait: on a terminal as a block that is redrawn, elsewhere as a line for each change.
type progress struct {
	out           io.Writer
	env           *cli.Env
	width, height int
	coloured      bool

	mutex sync.Mutex
	// status is the latest one. It is nil before the wait and after it.
	status   *gate.Status
	started  time.Time
	reminder *time.Timer
	// printed holds what each object's last line that stays on the screen was made from.
	printed map[gate.Ref]shown
	// said are the causes and problems that have been printed.
	said sets.Set[string]
	// block is what is drawn below those lines, on a terminal.
	block string
	// logSource is the container whose log the last line is from, if it is.
	logSource string
}

type shown struct {
	outcome gate.Outcome
	reason  gate.Reason
	message string
}

func newProgress(out io.Writer, env *cli.Env) *progress {
	p := &progress{out: out, env: env, coloured: printer.UsesColour(out), printed: map[gate.Ref]shown{}, said: sets.New[string]()}
	// The blocks of several contexts would erase each other.
	if env.Context == "" {
		p.width, p.height = printer.TerminalSize(out)
	}
	return p
}

func (p *progress) show(status *gate.Status) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.status = status; p.reminder == nil {
		p.started, p.reminder = time.Now(), time.AfterFunc(reminderPeriod, p.remind)
	}
	var lines strings.Builder
	n := namesIn(status)
	sayOnce := func(key, line string) {
		if !p.said.Has(key) {
			p.said.Insert(key)
			fmt.Fprintln(&lines, p.timed(line))
		}
	}
	for _, problem := range status.Problems {
		sayOnce(problem.Error(), "Warning: "+cli.Explain(problem)+"; trying again")
	}
	for _, o := range status.With(gate.Pending, gate.Synced, gate.Deleted, gate.Unverified, gate.Failed) {
		now := shown{outcome: o.Outcome, reason: o.Reason, message: o.Message}
		if o.Wanted != "" {
			sayOnce(o.String()+o.Wanted, n.of(o)+" must reach "+text.Inert(o.Wanted))
		}
		// On a terminal, what is pending is in the block. What ends the wait is in its error.
		stays := o.Reason != "" && o.Outcome != gate.Failed && (p.width == 0 || o.Outcome != gate.Pending)
		if stays && now != p.printed[o.Ref] {
			p.printed[o.Ref] = now
			fmt.Fprintln(&lines, p.paint(o, p.timed(n.describe(o))))
		}
		for _, cause := range o.Causes {
			sayOnce(o.String()+" "+cause.Key, n.of(o)+": "+cause.String())
		}
	}
	if lines.Len() > 0 {
		p.reminder.Reset(reminderPeriod)
	}
	p.print(lines.String(), p.drawBlock(status))
}

// timed puts the time elapsed before a line.
func (p *progress) timed(line string) string {
	return tree.Wrap(fmt.Sprintf("%-7s%s", time.Since(p.started).Truncate(time.Second), line), p.width)
}

func (p *progress) showLog(log gate.Log) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	var lines strings.Builder
	if log.Source != p.logSource {
		fmt.Fprintln(&lines, p.timed("log of "+text.Inert(log.Source)+":"))
	}
	for _, line := range log.Lines {
		fmt.Fprintln(&lines, indent+"> "+line)
	}
	p.print(lines.String(), p.block)
	p.logSource = log.Source
}

// warn keeps a warning from landing in the block, which is erased by counting its lines.
func (p *progress) warn(message string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	block := p.block
	p.print("", "")
	p.env.Warn(message)
	p.print("", block)
}

// remind says what a wait without news is waiting for. On a terminal the block does.
func (p *progress) remind() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.status == nil || p.width > 0 {
		return
	}
	awaited := append(describeEach(p.status.Problems, cli.Explain), describeEach(p.status.With(gate.Pending), namesIn(p.status).describe)...)
	lines := p.timed(fmt.Sprintf("still waiting for %d of %d", len(p.status.With(gate.Pending)), countObjects(p.status))) + "\n"
	for _, line := range awaited[:min(len(awaited), maxReminded)] {
		lines += indent + text.Inert(line) + "\n"
	}
	p.print(lines, "")
	p.reminder.Reset(reminderPeriod)
}

// print adds lines that stay, and replaces the block.
func (p *progress) print(lines, block string) {
	if lines == "" && block == p.block {
		return
	}
	if lines != "" {
		p.logSource, lines = "", p.env.Prefixed(lines)
	}
	if p.block != "" {
		lines = fmt.Sprintf("\x1b[%dA\x1b[J", strings.Count(p.block, "\n")) + lines
	}
	fmt.Fprint(p.out, lines+block)
	p.block = block
}

// drawBlock keeps the block smaller than the screen, and its lines from wrapping: it could not be erased otherwise.
func (p *progress) drawBlock(status *gate.Status) string {
	if p.width == 0 || len(status.Objects) == 0 {
		return ""
	}
	var block strings.Builder
	pending, n := status.With(gate.Pending), namesIn(status)
	for _, o := range pending[:min(len(pending), max(p.height-2, 0))] {
		fmt.Fprintln(&block, p.paint(o, text.Truncate(n.describe(o), p.width-1)))
	}
	fmt.Fprintf(&block, "waiting for %d of %d\n", len(pending), countObjects(status))
	return block.String()
}

func (p *progress) paint(o *gate.Object, line string) string {
	switch {
	case !p.coloured:
		return line
	case o.Outcome == gate.Synced, o.Outcome == gate.Deleted:
		return printer.Paint(printer.Synced.Colour(), line)
	case o.Outcome == gate.Pending && o.Present && views.Failed(o.State):
		return printer.Paint(printer.Failed.Colour(), line)
	}
	return printer.Paint(printer.Pending.Colour(), line)
}

// finish replaces the block with the trees, the notes and, after a success, the summary.
func (p *progress) finish(e *ending) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.status = nil
	var lines strings.Builder
	lines.WriteString(describeCauses(e.result, tree.Style{Width: p.width, Color: p.coloured}))
	for _, o := range e.result.With(gate.Unverified) {
		if o.Reason == gate.ReasonUnmetNeed {
			fmt.Fprintln(&lines, tree.Wrap("Warning: "+namesIn(&e.result.Status).describe(o), p.width))
		}
	}
	notes := e.notes()
	if e.result.Verdict == gate.Passed {
		notes = append(notes, e.summary())
	}
	for _, note := range notes {
		fmt.Fprintln(&lines, tree.Wrap(note, p.width))
	}
	p.print(lines.String(), "")
}
