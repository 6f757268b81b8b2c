package audit

import "testing"

func TestWrites(t *testing.T) {
	// third adds a write on generation 2, and returns it with the version that it would make.
	third := func(s *scenario, outcome Outcome) (*Write, Version) {
		wanted := s.view(widgets, resyncedA)
		wanted.Report.Detail, wanted.Revision = "third", 0
		s.journal.Writes = append(s.journal.Writes, Write{
			Span: Span{Sent: 40, Answered: 41}, Wanted: wanted, Outcome: outcome, Answer: s.view(widgets, resyncedA),
		})
		version := *s.versions[resyncedA-1]
		version.Reports = map[string]Report{"": wanted.Report}
		return &s.journal.Writes[2], version
	}
	runCases(t, []testCase{
		{name: "acknowledged and not stored", want: LostWrite, change: func(s *scenario) { third(s, Acknowledged) }},
		{name: "timed out and not stored", change: func(s *scenario) { third(s, Unknown) }},
		{name: "timed out and stored", change: func(s *scenario) {
			_, version := third(s, Unknown)
			s.add(version)
		}},
		{name: "refused and stored", want: StrayWrite, change: func(s *scenario) {
			_, version := third(s, Refused)
			s.add(version)
		}},
		{name: "overwritten with an earlier write's values", want: LostWrite, change: func(s *scenario) { s.add(*s.versions[editedA-1]) }},
		{name: "erased by another reporter's write", want: LostWrite, change: func(s *scenario) {
			write, version := third(s, Unknown)
			write.Wanted.Resource, version.Reports = backups, map[string]Report{backups.Slot: write.Wanted.Report}
			s.add(version)
		}},
		{name: "stored for another reporter", want: StrayWrite, change: func(s *scenario) {
			write, version := third(s, Unknown)
			write.Wanted.Resource = backups
			s.add(version)
		}},
		{name: "a late report replaces a later one", want: StrayWrite, change: func(s *scenario) {
			write, version := third(s, Unknown)
			write.Wanted.Report.Generation = 1
			version.Reports[""] = write.Wanted.Report
			s.add(version)
		}},
		{name: "a stale resourceVersion", want: StrayWrite, change: func(s *scenario) { s.journal.Writes[1].Wanted.Revision = syncedA }},
		{name: "another uid", want: StrayWrite, change: func(s *scenario) { s.journal.Writes[1].Wanted.UID = "replaced" }},
		{name: "a false answer", want: FalseView, change: func(s *scenario) { s.journal.Writes[1].Answer.Synced = false }},
		{name: "a write from before the restore is in the backup", change: func(s *scenario) {
			s.journal.Start, s.journal.Writes, s.journal.Watches = syncedA, s.journal.Writes[1:], nil
		}},
	})
}
