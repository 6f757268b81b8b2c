package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"text/tabwriter"
)

type samples []float64

func (s samples) quantile(q float64) float64 {
	sorted := slices.Sorted(slices.Values(s))
	return sorted[int(math.Ceil(q*float64(len(sorted))))-1]
}

func (s samples) median() float64 { return s.quantile(0.5) }

// p99 of fewer than a hundred samples is the slowest of them.
func (s samples) p99() float64 { return s.quantile(0.99) }

func milliseconds(seconds float64) string {
	if seconds < 0.1 {
		return fmt.Sprintf("%.2f ms", 1000*seconds)
	}
	return fmt.Sprintf("%.0f ms", 1000*seconds)
}

// goal is a bound on a figure. The zero value is none.
type goal struct {
	words string
	met   func(float64) bool
}

func atMost(limit float64) goal {
	return goal{fmt.Sprint("at most ", limit), func(figure float64) bool { return figure <= limit }}
}

func atLeast(limit float64) goal {
	return goal{fmt.Sprint("at least ", limit), func(figure float64) bool { return figure >= limit }}
}

type report struct {
	rows  []row
	notes []string
}

type row struct {
	cells  string
	figure float64
	goal   goal
}

func (r *report) add(name string, sides [2]string, ratio string, figure float64, g goal) {
	r.rows = append(r.rows, row{name + "\t" + sides[ours] + "\t" + sides[direct] + "\t" + ratio, figure, g})
}

func (r *report) note(format string, args ...any) {
	r.notes = append(r.notes, fmt.Sprintf(format, args...))
}

func describe(times [2]samples) (sides [2]string) {
	for side, s := range times {
		sides[side] = milliseconds(s.median()) + " (" + milliseconds(s.p99()) + ")"
	}
	return sides
}

func (r *report) slowdown(name string, times [2]samples, g goal) {
	ratio := times[ours].median() / times[direct].median()
	r.add(name, describe(times), fmt.Sprintf("%.2f times the time", ratio), ratio, g)
}

func (r *report) speedup(name string, times [2]samples, g goal) {
	ratio := times[direct].median() / times[ours].median()
	r.add(name, describe(times), fmt.Sprintf("%.1f times as fast", ratio), ratio, g)
}

func (r *report) rate(name string, turns [2][]turn, g goal) {
	our, their := total(turns[ours]), total(turns[direct])
	ratio := our.rate() / their.rate()
	r.add(name, [2]string{fmt.Sprintf("%.0f/s", our.rate()), fmt.Sprintf("%.0f/s", their.rate())}, fmt.Sprintf("%.3f of the rate (standard error %.3f)", ratio, standardError(turns, ratio)), ratio, g)
	if our.serverCPUSeconds > 0 {
		r.note("%s: %s of the server's CPU time a request, and %s a direct one", name,
			milliseconds(our.serverCPUSeconds/our.requests), milliseconds(their.serverCPUSeconds/their.requests))
	}
}

// standardError is that of a ratio of rates. Neighbouring turns share kube-apiserver's collections, so it
// is taken over blocks of them.
func standardError(turns [2][]turn, ratio float64) float64 {
	const blocks = 10
	squares, size := 0.0, len(turns[ours])/blocks
	for block := range blocks {
		rate := func(side int) float64 { return total(turns[side][block*size:][:size]).rate() }
		deviation := rate(ours) - ratio*rate(direct)
		squares += deviation * deviation
	}
	return math.Sqrt(squares/(blocks-1)/blocks) / total(turns[direct]).rate()
}

// print leaves the goals out of a short run, which they are not about.
func (r *report) print(out io.Writer, withGoals bool) error {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "work\tsyncstate: median (p99)\tdirect\tratio\tgoal")
	for _, row := range r.rows {
		verdict := ""
		if withGoals && row.goal.met != nil {
			verdict = row.goal.words + ": MISSED"
			if row.goal.met(row.figure) {
				verdict = row.goal.words + ": met"
			}
		}
		fmt.Fprintln(table, row.cells+"\t"+verdict)
	}
	fmt.Fprintln(table)
	for _, note := range r.notes {
		fmt.Fprintln(table, note)
	}
	return table.Flush()
}
