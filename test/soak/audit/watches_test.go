package audit

import (
	"testing"

	"k8s.io/apimachinery/pkg/watch"
)

func TestWatches(t *testing.T) {
	modified := func(revisions ...int64) func(*scenario) {
		return func(s *scenario) { s.watch(Query{}, s.events(widgets, watch.Modified, revisions...)) }
	}
	runCases(t, []testCase{
		{name: "the first event is missing", want: WatchGap, change: modified(editedA)},
		{name: "an event of the same object is missing", want: WatchGap, change: modified(syncedA, editedB)},
		{name: "an event of another object is missing", want: WatchGap, change: modified(syncedA, editedA, resyncedA)},
		{name: "an event comes twice", want: WatchGap, change: modified(syncedA, syncedA)},
		{name: "events are out of order", want: WatchGap, change: modified(syncedA, editedB, editedA)},
		{name: "an event has a false verdict", want: FalseView, change: func(s *scenario) {
			s.journal.Watches[0].Events[1].View.Synced = true
		}},
		{name: "the list is stale", want: StaleRead, change: func(s *scenario) {
			s.journal.Watches[0].List.Span = Span{Sent: 24, Answered: 25}
		}},
		{name: "DELETED for an object that stays", want: WatchGap, change: func(s *scenario) {
			s.watch(Query{}, s.events(widgets, watch.Deleted, syncedA))
		}},
		{name: "an object leaves and enters the selection", change: func(s *scenario) {
			s.watch(Query{Unsynced: true}, s.events(widgets, watch.Deleted, syncedA), s.events(widgets, watch.Added, editedA))
		}},
		{name: "an object enters and leaves the selection unseen", want: WatchGap, change: func(s *scenario) {
			s.versions[editedB-1].Object.Plural = "gadgets"
			s.journal.Reads = nil
			s.watch(Query{Unsynced: true}, s.events(widgets, watch.Deleted, syncedA), s.events(widgets, watch.Deleted, deletedB))
		}},
		{name: "a binding comes and goes", change: func(s *scenario) {
			s.watch(Query{}, s.events(backups, watch.Added, syncedA, createdB), s.events(backups, watch.Modified, editedA),
				s.events(backups, watch.Deleted, editedA, createdB))
		}},
		{name: "a new binding's first change is missing", want: WatchGap, change: func(s *scenario) {
			s.watch(Query{}, s.events(backups, watch.Added, syncedA), s.events(backups, watch.Modified, resyncedA))
		}},
		{name: "a new binding's object is added twice", want: WatchGap, change: func(s *scenario) {
			s.watch(Query{}, s.events(backups, watch.Added, syncedA, syncedA))
		}},
		{name: "a new binding's object is never added", want: WatchGap, change: func(s *scenario) {
			s.watch(Query{}, s.events(backups, watch.Deleted, deletedB))
		}},
	})
}
