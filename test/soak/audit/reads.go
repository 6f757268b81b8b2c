package audit

import "slices"

func (a *auditor) checkRead(read Read) {
	byResource := map[*Resource][]View{}
	// A partial list may lack a kind. What it does show as readable is held to the same standard as ever.
	if !read.Partial {
		for _, resource := range read.Bound {
			if read.Query.covers(*resource) {
				byResource[resource] = nil
			}
		}
	}
	for _, view := range read.Views {
		byResource[view.Resource] = append(byResource[view.Resource], view)
	}
	for resource, views := range byResource {
		a.checkResource(read, *resource, views)
	}
}

func (a *auditor) checkResource(read Read, resource Resource, views []View) {
	if slices.ContainsFunc(views, func(view View) bool { return view.Unreadable }) {
		if !read.Partial {
			a.report(MissingKind, "%s was unreadable in the answer to %+v", resource.Name, read.Query)
		}
		if slices.ContainsFunc(views, func(view View) bool { return view.Synced }) {
			a.report(StaleRead, "%s was unreadable in the answer to %+v, and yet had a Synced view", resource.Name, read.Query)
		}
		return
	}
	shown := state{}
	for _, view := range views {
		if !a.checkView(view) {
			return
		}
		shown[view.object()] = view.Revision
	}
	oldest, newest := a.window(read.Span)
	if read.Cached {
		oldest = a.journal.Start
	}
	if len(shown) == len(views) && a.history.hadStateWithin(resource, read.Query, oldest, newest, shown) {
		return
	}
	problem := StaleRead
	if len(views) == 0 && read.Query.Name == "" {
		problem = MissingKind
	}
	a.report(problem, "%+v showed %s as %v, which it was at no revision from %d to %d", read.Query, resource.Name, shown, oldest, newest)
}
