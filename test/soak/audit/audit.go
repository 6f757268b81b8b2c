package audit

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sort"
)

// Problem is a kind of broken promise.
type Problem string

// The problems that Check finds.
const (
	LostWrite   Problem = "lost write"
	StrayWrite  Problem = "write that should not have been applied"
	FalseView   Problem = "view that the target never had"
	StaleRead   Problem = "stale or incomplete read"
	MissingKind Problem = "kind missing without a Warning"
	WatchGap    Problem = "gap in a watch"
)

// Violation is one broken promise.
type Violation struct {
	Problem Problem
	Message string
}

type auditor struct {
	history *History
	journal *Journal
	// seen has, by the time of each answer, the highest revision that any client had been shown.
	seen []mark
	// upcoming has, by the time at which each acknowledged write was sent, the lowest revision of it and all later ones.
	upcoming   []mark
	violations []Violation
}

type mark struct {
	time, revision int64
}

// Check returns everything in the journal that the history contradicts.
func Check(history *History, journal *Journal) []Violation {
	a := &auditor{history: history, journal: journal}
	a.orderRequests()
	a.checkWrites()
	for _, read := range journal.Reads {
		a.checkRead(read)
	}
	for _, watch := range journal.Watches {
		a.checkRead(watch.List)
		a.checkWatch(watch)
	}
	return a.violations
}

func (a *auditor) report(problem Problem, format string, args ...any) {
	a.violations = append(a.violations, Violation{Problem: problem, Message: fmt.Sprintf(format, args...)})
}

// orderRequests relates the clients' clock to etcd's revisions.
func (a *auditor) orderRequests() {
	for _, read := range a.journal.Reads {
		seen := mark{time: read.Span.Answered}
		for _, view := range read.Views {
			if !view.Unreadable {
				seen.revision = max(seen.revision, view.Revision)
			}
		}
		a.seen = append(a.seen, seen)
	}
	for _, write := range a.journal.Writes {
		if write.Outcome == Acknowledged {
			a.seen = append(a.seen, mark{time: write.Span.Answered, revision: write.Answer.Revision})
			a.upcoming = append(a.upcoming, mark{time: write.Span.Sent, revision: write.Answer.Revision})
		}
	}
	byTime := func(x, y mark) int { return cmp.Compare(x.time, y.time) }
	slices.SortFunc(a.seen, byTime)
	slices.SortFunc(a.upcoming, byTime)
	for i := 1; i < len(a.seen); i++ {
		a.seen[i].revision = max(a.seen[i].revision, a.seen[i-1].revision)
	}
	for i := len(a.upcoming) - 2; i >= 0; i-- {
		a.upcoming[i].revision = min(a.upcoming[i].revision, a.upcoming[i+1].revision)
	}
}

// window returns the revisions between which a linearizable request has taken effect.
func (a *auditor) window(span Span) (oldest, newest int64) {
	oldest, newest = a.journal.Start, math.MaxInt64
	before := sort.Search(len(a.seen), func(i int) bool { return a.seen[i].time > span.Sent })
	if before > 0 {
		oldest = max(oldest, a.seen[before-1].revision)
	}
	after := sort.Search(len(a.upcoming), func(i int) bool { return a.upcoming[i].time > span.Answered })
	if after < len(a.upcoming) {
		newest = a.upcoming[after].revision - 1
	}
	return oldest, newest
}

// checkView reports whether a view, with its verdict, is that of its target at its resourceVersion.
func (a *auditor) checkView(view View) bool {
	v, slot := a.history.at(view.object(), view.Revision), view.Resource.Slot
	if v.exists() && v.Revision == view.Revision && v.UID == view.UID && v.Generation == view.Generation &&
		v.Reports[slot] == view.Report && v.synced(slot) == view.Synced {
		return true
	}
	a.report(FalseView, "%s showed %+v, and etcd had %+v", view.Resource.Name, view, v)
	return false
}
