package audit

import "testing"

func TestReads(t *testing.T) {
	runCases(t, []testCase{
		{name: "Synced after another client has seen the edit", want: StaleRead, change: func(s *scenario) {
			s.list().Views = append(s.views(backups, editedA, editedB), s.views(widgets, syncedA, createdB)...)
		}},
		{name: "the same from the cache", change: func(s *scenario) {
			s.list().Cached, s.list().Views = true, append(s.views(backups, editedA, editedB), s.views(widgets, syncedA, createdB)...)
		}},
		{name: "a get that misses an acknowledged write", want: StaleRead, change: func(s *scenario) {
			s.journal.Reads[0].Views = s.views(widgets, createdA)
		}},
		{name: "the same while that write is under way", change: func(s *scenario) {
			s.journal.Reads[0].Span.Sent, s.journal.Reads[0].Views = 9, s.views(widgets, createdA)
		}},
		{name: "404 for a target that exists", want: StaleRead, change: func(s *scenario) {
			s.journal.Reads[0].Bound, s.journal.Reads[0].Views = []*Resource{widgets}, nil
		}},
		{name: "a list without an object that is only deleted later", want: StaleRead, change: func(s *scenario) {
			s.list().Views = s.list().Views[:3]
		}},
		{name: "a list of versions that never existed together", want: StaleRead, change: func(s *scenario) {
			s.list().Cached, s.list().Views[2] = true, s.view(widgets, syncedA)
		}},
		{name: "an object listed twice", want: StaleRead, change: func(s *scenario) {
			s.list().Views = append(s.list().Views, s.view(widgets, editedA))
		}},
		{name: "Synced for an older generation", want: FalseView, change: func(s *scenario) { s.list().Views[2].Synced = true }},
		{name: "a version that a restore has undone", want: FalseView, change: func(s *scenario) {
			s.list().Views[2].Report.Detail = "undone"
		}},
		{name: "a bound kind is missing", want: MissingKind, change: func(s *scenario) { s.list().Views = s.list().Views[2:] }},
		{name: "the same with a Warning", change: func(s *scenario) { s.list().Views, s.list().Partial = s.list().Views[2:], true }},
		{name: "the same while its binding comes or goes", change: func(s *scenario) {
			s.list().Views, s.list().Bound = s.list().Views[2:], []*Resource{widgets}
		}},
		{name: "nothing is unsynced, as is only true later", want: MissingKind, change: func(s *scenario) {
			s.list().Query, s.list().Views = Query{Resource: widgets.Name, Unsynced: true}, nil
		}},
		{name: "an unreadable kind without a Warning", want: MissingKind, change: func(s *scenario) { s.list().Views[2].Unreadable = true }},
		{name: "an unreadable kind with a Synced view", want: StaleRead, change: func(s *scenario) {
			s.list().Partial, s.list().Views[2], s.list().Views[3].Unreadable = true, s.view(widgets, syncedA), true
		}},
		{name: "a Warning does not excuse a stale readable view", want: StaleRead, change: func(s *scenario) {
			s.list().Partial, s.list().Views = true, s.views(widgets, syncedA, createdB)
		}},
	})
}
