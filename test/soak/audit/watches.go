package audit

import "k8s.io/apimachinery/pkg/watch"

// follower is what a watching client holds of one resource.
type follower struct {
	resource Resource
	query    Query
	held     state
	// last is the revision of the latest event, or 0.
	last int64
}

// checkWatch stops at the first gap, since all that follows it would be wrong too.
func (a *auditor) checkWatch(w *Watch) {
	followers := map[*Resource]*follower{}
	followerOf := func(view View) *follower {
		if followers[view.Resource] == nil {
			followers[view.Resource] = &follower{resource: *view.Resource, query: w.List.Query, held: state{}}
		}
		return followers[view.Resource]
	}
	for _, view := range w.List.Views {
		followerOf(view).held[view.object()] = view.Revision
	}
	for i, event := range w.Events {
		view, f := event.View, followerOf(event.View)
		if event.Type != watch.Deleted && !a.checkView(view) {
			return
		}
		if !f.continuesObject(a.history, event) || f.resource.Permanent && !f.continuesKind(a.history, event) {
			a.report(WatchGap, "event %d of %+v was %s %s %v at revision %d; the client held %v, and its last event was at %d",
				i, f.query, event.Type, f.resource.Name, view.object(), view.Revision, f.held, f.last)
			return
		}
		f.last, f.held[view.object()] = view.Revision, view.Revision
		if event.Type == watch.Deleted {
			delete(f.held, view.object())
		}
	}
}

// continuesObject is all that holds for a binding that comes and goes, whose objects are then ADDED and DELETED without a change.
func (f *follower) continuesObject(h *History, event Event) bool {
	object, revision := event.View.object(), event.View.Revision
	held, isHeld := f.held[object]
	switch event.Type {
	case watch.Added:
		return !isHeld && f.query.selects(f.resource, h.at(object, revision))
	case watch.Modified:
		before := h.at(object, revision-1)
		return before.exists() && held == before.Revision && f.query.selects(f.resource, h.at(object, revision))
	default:
		return isHeld
	}
}

// continuesKind reports whether the event is the very next change that the query selects.
func (f *follower) continuesKind(h *History, event Event) bool {
	revision := event.View.Revision
	if event.Type == watch.Deleted && f.query.selects(f.resource, h.at(event.View.object(), revision)) {
		return false
	}
	return h.hadState(f.resource, f.query, revision-1, f.held) && (f.last == 0 || f.last == h.previousChange(f.resource, f.query, revision))
}
