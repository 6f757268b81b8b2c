package audit

import (
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/watch"
)

var (
	widgets = &Resource{Name: "widgets.example.com", Plural: "widgets", Permanent: true}
	// backups is a reporter that comes and goes, and has never written.
	backups = &Resource{Name: "widgets.example.com~backup", Plural: "widgets", Slot: "example.com/saved"}
)

// The revisions of the scenario.
const (
	createdA = iota + 1
	createdB
	syncedA
	editedA
	editedB
	resyncedA
	deletedB
)

// scenario is a correct run, which each test case breaks in one way.
type scenario struct {
	versions []*Version
	journal  Journal
}

func newScenario() *scenario {
	first, second := Report{Phase: "Finished", Detail: "first", Generation: 1}, Report{Phase: "Finished", Detail: "second", Generation: 2}
	version := func(name string, revision, generation int64, report Report) *Version {
		return &Version{
			Object: Object{Plural: "widgets", Namespace: "east", Name: name}, UID: "uid-" + name,
			Revision: revision, Generation: generation, Reports: map[string]Report{"": report}, Deleted: revision == deletedB,
		}
	}
	s := &scenario{versions: []*Version{
		version("a", createdA, 1, Report{}), version("b", createdB, 1, Report{}), version("a", syncedA, 1, first),
		version("a", editedA, 2, first), version("b", editedB, 2, Report{}), version("a", resyncedA, 2, second),
		version("b", deletedB, 2, Report{}),
	}}
	unconditional := s.view(widgets, syncedA)
	unconditional.Revision = 0
	conditional := s.view(widgets, resyncedA)
	conditional.Revision = editedA
	s.journal = Journal{
		Start: createdB,
		Writes: []Write{
			{Span: Span{Sent: 10, Answered: 11}, Wanted: unconditional, Outcome: Acknowledged, Answer: s.view(widgets, syncedA)},
			{Span: Span{Sent: 30, Answered: 31}, Wanted: conditional, Outcome: Acknowledged, Answer: s.view(widgets, resyncedA)},
		},
		Reads: []Read{
			{Span: Span{Sent: 20, Answered: 21}, Query: Query{Resource: widgets.Name, Name: "a"}, Views: s.views(widgets, editedA)},
			{
				Span: Span{Sent: 22, Answered: 23}, Bound: []*Resource{widgets, backups},
				Views: slices.Concat(s.views(backups, editedA, editedB), s.views(widgets, editedA, editedB)),
			},
		},
	}
	s.watch(Query{}, s.events(widgets, watch.Modified, syncedA, editedA, editedB, resyncedA), s.events(widgets, watch.Deleted, deletedB))
	return s
}

func (s *scenario) view(resource *Resource, revision int64) View {
	v := s.versions[revision-1]
	return View{
		Resource: resource, Namespace: v.Object.Namespace, Name: v.Object.Name, UID: v.UID, Revision: revision, Generation: v.Generation,
		Report: v.Reports[resource.Slot], Synced: resource == widgets && (revision == syncedA || revision == resyncedA),
	}
}

func (s *scenario) views(resource *Resource, revisions ...int64) []View {
	var views []View
	for _, revision := range revisions {
		views = append(views, s.view(resource, revision))
	}
	return views
}

func (s *scenario) events(resource *Resource, eventType watch.EventType, revisions ...int64) []Event {
	var events []Event
	for _, view := range s.views(resource, revisions...) {
		events = append(events, Event{Type: eventType, View: view})
	}
	return events
}

// watch replaces the scenario's watch with one that starts before the first write.
func (s *scenario) watch(query Query, events ...[]Event) {
	list := Read{Span: Span{Sent: 1, Answered: 2}, Query: query, Views: s.views(widgets, createdA, createdB)}
	s.journal.Watches = []*Watch{{List: list, Events: slices.Concat(events...)}}
}

// list is the consistent list between the edits and the second write.
func (s *scenario) list() *Read { return &s.journal.Reads[1] }

func (s *scenario) add(version Version) {
	version.Revision = int64(len(s.versions) + 1)
	s.versions = append(s.versions, &version)
}

type testCase struct {
	name   string
	change func(*scenario)
	want   Problem
}

func runCases(t *testing.T, cases []testCase) {
	t.Helper()
	for _, tc := range cases {
		t.Run(tc.name, func(t *testing.T) {
			s := newScenario()
			tc.change(s)
			got := Check(NewHistory(s.versions), &s.journal)
			if tc.want == "" && len(got) > 0 {
				t.Errorf("got %v, want no violation", got)
			}
			if tc.want != "" && (len(got) != 1 || got[0].Problem != tc.want) {
				t.Errorf("got %v, want one %s", got, tc.want)
			}
		})
	}
}

func TestACorrectRunHasNoViolation(t *testing.T) {
	runCases(t, []testCase{{name: "unchanged", change: func(*scenario) {}}})
}
