// Package audit compares what clients were told with what etcd has stored. It is pure, and shares no code with the server.
package audit

import (
	"slices"
	"sort"
)

// Resource is one binding, as clients see it.
type Resource struct {
	// Name is spelled as in a view's target, with its reporter.
	Name   string
	Plural string
	// Slot is the type of the owned condition, or empty for a binding of type status.
	Slot string
	// Permanent is false if the binding or its CRD comes and goes.
	Permanent bool
}

// Object names a target.
type Object struct {
	Plural, Namespace, Name string
}

// Report is a sync state. Every write has a detail of its own, so a detail identifies its write.
type Report struct {
	Phase, Detail string
	Generation    int64
}

// Version is one revision of a target in etcd.
type Version struct {
	Object     Object
	Revision   int64
	Deleted    bool
	UID        string
	Generation int64
	// Reports are by slot.
	Reports map[string]Report
}

func (v *Version) exists() bool { return v != nil && !v.Deleted }

func (v *Version) synced(slot string) bool {
	return v.Reports[slot].Phase == "Finished" && v.Reports[slot].Generation == v.Generation
}

// History is every version of every target.
type History struct {
	versions []*Version
	byObject map[Object][]*Version
	byKind   map[string][]*Version
	objects  map[string][]Object
}

// NewHistory takes versions in the order of their revisions.
func NewHistory(versions []*Version) *History {
	h := &History{versions: versions, byObject: map[Object][]*Version{}, byKind: map[string][]*Version{}, objects: map[string][]Object{}}
	for _, v := range versions {
		plural := v.Object.Plural
		if h.byObject[v.Object] == nil {
			h.objects[plural] = append(h.objects[plural], v.Object)
		}
		h.byObject[v.Object] = append(h.byObject[v.Object], v)
		h.byKind[plural] = append(h.byKind[plural], v)
	}
	return h
}

// Len returns the number of versions.
func (h *History) Len() int { return len(h.versions) }

func upTo(versions []*Version, revision int64) []*Version {
	return versions[:sort.Search(len(versions), func(i int) bool { return versions[i].Revision > revision })]
}

// at returns the version that an object had at a revision, or nil.
func (h *History) at(object Object, revision int64) *Version {
	versions := upTo(h.byObject[object], revision)
	if len(versions) == 0 {
		return nil
	}
	return versions[len(versions)-1]
}

// state is the revision of each object that a client holds of one resource.
type state map[Object]int64

func (h *History) hadState(resource Resource, query Query, revision int64, shown state) bool {
	selected := 0
	for _, object := range h.objects[resource.Plural] {
		v := h.at(object, revision)
		if !query.selects(resource, v) {
			continue
		}
		if shown[object] != v.Revision {
			return false
		}
		selected++
	}
	return selected == len(shown)
}

// hadStateWithin reports whether the query's answer was the shown one at some revision from oldest to newest.
func (h *History) hadStateWithin(resource Resource, query Query, oldest, newest int64, shown state) bool {
	for _, v := range slices.Backward(upTo(h.byKind[resource.Plural], newest)) {
		if v.Revision <= oldest {
			break
		}
		if h.hadState(resource, query, v.Revision, shown) {
			return true
		}
	}
	return h.hadState(resource, query, oldest, shown)
}

// previousChange returns the revision of the last change before a revision that a watch of the query must deliver, or 0.
func (h *History) previousChange(resource Resource, query Query, revision int64) int64 {
	for _, v := range slices.Backward(upTo(h.byKind[resource.Plural], revision-1)) {
		if query.selects(resource, v) || query.selects(resource, h.at(v.Object, v.Revision-1)) {
			return v.Revision
		}
	}
	return 0
}
