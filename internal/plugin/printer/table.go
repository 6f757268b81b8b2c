package printer

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	metatable "k8s.io/apimachinery/pkg/api/meta/table"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const (
	// DetailCellBytes is how much of a detail a table shows.
	DetailCellBytes = 80
	columnGap       = 3
	none            = "-"
)

// contextAnnotation is on the states that a command has read from one of several contexts.
const contextAnnotation = "syncstate.dev/context"

// InContext marks states as those of a context, unless that is empty.
func InContext(context string, states ...v1alpha1.SyncState) []v1alpha1.SyncState {
	for i := range states {
		if context != "" {
			states[i].Annotations = labels.Merge(states[i].Annotations, labels.Set{contextAnnotation: context})
		}
	}
	return states
}

// Severity orders states, failures first.
type Severity int

// The severities.
const (
	Failed Severity = iota
	Unknown
	Pending
	Synced
)

// SeverityOf returns how a state stands.
func SeverityOf(state *v1alpha1.SyncState) Severity {
	switch status := views.Synced(state).Status; {
	case status == metav1.ConditionTrue:
		return Synced
	case views.Failed(state):
		return Failed
	case status == metav1.ConditionFalse:
		return Pending
	default:
		return Unknown
	}
}

// Colour returns the ANSI colour of a severity.
func (s Severity) Colour() string { return [...]string{red, red, yellow, green}[s] }

// SortFailuresFirst sorts by severity, context, namespace and name.
func SortFailuresFirst(states []v1alpha1.SyncState) {
	slices.SortFunc(states, func(a, b v1alpha1.SyncState) int {
		return cmp.Or(cmp.Compare(SeverityOf(&a), SeverityOf(&b)), cmp.Compare(a.Annotations[contextAnnotation], b.Annotations[contextAnnotation]),
			cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
}

// Table pads its cells itself: a tabwriter would count colour codes, and forget its widths between the
// rows of a watch.
type Table struct {
	out                 io.Writer
	WithNamespace, wide bool
	headed              bool
	// withRevision is decided by the first rows, since most kinds have none.
	withRevision, withContext bool
	widths                    []int
}

var headers = []string{
	"CONTEXT", "NAMESPACE", "NAME", "SYNCED", "REASON", "PHASE", "GENERATION", "LAST-SYNCED", "UNSYNCED-FOR", "AGE", "REVISION", "DETAIL",
}

type row struct {
	cells  []string
	colour string
}

func (t *Table) row(state *v1alpha1.SyncState) row {
	condition := views.Synced(state)
	generation, lastSynced, unsyncedFor, age := none, none, none, none
	if state.Generation > 0 {
		generation = strconv.FormatInt(state.Generation, 10)
	}
	if last := state.Status.LastSyncedGeneration; last != nil {
		lastSynced = strconv.FormatInt(*last, 10)
	}
	if !state.CreationTimestamp.IsZero() {
		age = metatable.ConvertToHumanReadableDateType(state.CreationTimestamp)
	}
	if condition.Status != metav1.ConditionTrue && !condition.LastTransitionTime.IsZero() {
		// The cluster's clock can be ahead of this machine's.
		unsyncedFor = duration.HumanDuration(max(time.Since(condition.LastTransitionTime.Time), 0))
	}
	detail, revision := text.FirstLine(views.Explanation(state), DetailCellBytes), text.ShortRevision(state.Status.Revision)
	if t.wide {
		detail, revision = views.Explanation(state), state.Status.Revision
	}
	cells := t.shown(state.Annotations[contextAnnotation], cmp.Or(state.Namespace, none), state.Name, string(condition.Status), condition.Reason,
		cmp.Or(string(state.Status.Phase), none), generation, lastSynced, unsyncedFor, age, cmp.Or(revision, none), detail)
	for i := range cells {
		cells[i] = text.Inert(cells[i])
	}
	return row{cells: cells, colour: SeverityOf(state).Colour()}
}

// shown drops the columns that this table does not have.
func (t *Table) shown(cells ...string) []string {
	const phaseColumn, revisionColumn = 5, 10
	cells = slices.Clone(cells)
	if !t.withRevision {
		cells = slices.Delete(cells, revisionColumn, revisionColumn+1)
	}
	if !t.wide {
		cells = slices.Delete(cells, phaseColumn, phaseColumn+1)
	}
	if !t.WithNamespace {
		cells = slices.Delete(cells, 1, 2)
	}
	if !t.withContext {
		cells = cells[1:]
	}
	return cells
}

func (t *Table) print(states []v1alpha1.SyncState) error {
	var rows []row
	if !t.headed && len(states) > 0 {
		t.headed, t.withContext = true, states[0].Annotations[contextAnnotation] != ""
		t.withRevision = slices.ContainsFunc(states, func(state v1alpha1.SyncState) bool {
			return state.Status.Revision != "" || state.Status.ObservedRevision != ""
		})
		rows = append(rows, row{cells: t.shown(headers...)})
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

	coloured, syncedColumn := UsesColour(t.out), slices.Index(t.shown(headers...), "SYNCED")
	var all strings.Builder
	for _, r := range rows {
		var line strings.Builder
		for i, cell := range r.cells {
			padding := strings.Repeat(" ", t.widths[i]-utf8.RuneCountInString(cell)+columnGap)
			if coloured && i == syncedColumn && r.colour != "" {
				cell = Paint(r.colour, cell)
			}
			line.WriteString(cell + padding)
		}
		all.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
	_, err := io.WriteString(t.out, all.String())
	return err
}
