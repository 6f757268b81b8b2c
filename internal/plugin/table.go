package plugin

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	metatable "k8s.io/apimachinery/pkg/api/meta/table"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/internal/text"
	"github.com/syncstate/syncstate/internal/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const (
	detailCellBytes = 80
	none            = "-"
)

// severity orders states, trouble first.
type severity int

const (
	failed severity = iota
	unknown
	pending
	synced
)

func severityOf(state *v1alpha1.SyncState) severity {
	switch status := views.Synced(state).Status; {
	case status == metav1.ConditionTrue:
		return synced
	case views.Failed(state):
		return failed
	case status == metav1.ConditionFalse:
		return pending
	default:
		return unknown
	}
}

func (s severity) colour() string { return [...]string{red, red, yellow, green}[s] }

func sortTroubleFirst(states []v1alpha1.SyncState) {
	slices.SortFunc(states, func(a, b v1alpha1.SyncState) int {
		return cmp.Or(cmp.Compare(severityOf(&a), severityOf(&b)), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
}

// explanation is the detail or, where the server has more to say than the controller, its message.
func explanation(state *v1alpha1.SyncState) string {
	switch condition := views.Synced(state); {
	case condition.Status == metav1.ConditionUnknown:
		return condition.Message
	case condition.Reason == v1alpha1.ReasonGenerationBehind:
		return cmp.Or(state.Status.Detail, condition.Message)
	}
	return state.Status.Detail
}

// table pads its cells itself: a tabwriter would count colour codes, and forget its widths between the
// rows of a watch.
type table struct {
	out                 io.Writer
	withNamespace, wide bool
	headed              bool
	widths              []int
}

type row struct {
	cells  []string
	colour string
}

func (t *table) row(state *v1alpha1.SyncState) row {
	condition := views.Synced(state)
	generation, lastSynced, age := none, none, none
	if state.Generation > 0 {
		generation = strconv.FormatInt(state.Generation, 10)
	}
	if last := state.Status.LastSyncedGeneration; last != nil {
		lastSynced = strconv.FormatInt(*last, 10)
	}
	if !state.CreationTimestamp.IsZero() {
		age = metatable.ConvertToHumanReadableDateType(state.CreationTimestamp)
	}
	detail := text.FirstLine(explanation(state), detailCellBytes)
	if t.wide {
		detail = text.Printable(explanation(state))
	}
	return row{t.shown(cmp.Or(text.Printable(state.Namespace), none), text.Printable(state.Name), string(condition.Status), condition.Reason,
		cmp.Or(string(state.Status.Phase), none), generation, lastSynced, age, detail), severityOf(state).colour()}
}

// shown drops the columns that this table does not have.
func (t *table) shown(cells ...string) []string {
	const phaseColumn = 4
	if !t.wide {
		cells = slices.Delete(cells, phaseColumn, phaseColumn+1)
	}
	if !t.withNamespace {
		cells = cells[1:]
	}
	return cells
}

func (t *table) print(states []v1alpha1.SyncState) error {
	var rows []row
	if !t.headed && len(states) > 0 {
		t.headed = true
		rows = append(rows, row{cells: t.shown("NAMESPACE", "NAME", "SYNCED", "REASON", "PHASE", "GENERATION", "LAST-SYNCED", "AGE", "DETAIL")})
		t.widths = make([]int, len(rows[0].cells))
	}
	for i := range states {
		rows = append(rows, t.row(&states[i]))
	}
	for _, r := range rows {
		for i, cell := range r.cells {
			t.widths[i] = max(t.widths[i], utf8.RuneCountInString(cell))
		}
	}

	coloured, syncedColumn := usesColour(t.out), 1
	if t.withNamespace {
		syncedColumn++
	}
	var all strings.Builder
	for _, r := range rows {
		var line strings.Builder
		for i, cell := range r.cells {
			padding := strings.Repeat(" ", t.widths[i]-utf8.RuneCountInString(cell)+3)
			if coloured && i == syncedColumn && r.colour != "" {
				cell = paint(r.colour, cell)
			}
			line.WriteString(cell + padding)
		}
		all.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
	_, err := io.WriteString(t.out, all.String())
	return err
}

func count(states []v1alpha1.SyncState) string {
	var counts [synced + 1]int
	for i := range states {
		counts[severityOf(&states[i])]++
	}
	line := fmt.Sprintf("%d of %d synced", counts[synced], len(states))
	for s, word := range []string{failed: "failed", unknown: "unknown", pending: "pending"} {
		if counts[s] > 0 {
			line += fmt.Sprintf(", %d %s", counts[s], word)
		}
	}
	return line
}
