package audit

import "k8s.io/apimachinery/pkg/watch"

// Journal is what clients saw of one timeline of etcd. A restore begins a new one.
type Journal struct {
	// Start is a revision that every replica had reached before any of the journal's writes.
	Start   int64
	Reads   []Read
	Writes  []Write
	Watches []*Watch
}

// Span is when a request was sent and answered, on a counter that all clients share.
type Span struct {
	Sent, Answered int64
}

// Query is what a get, a list or a watch selects. Empty strings mean all.
type Query struct {
	Resource, Namespace, Name string
	Unsynced                  bool
}

func (q Query) selects(resource Resource, v *Version) bool {
	return v.exists() && q.covers(resource) && (q.Namespace == "" || q.Namespace == v.Object.Namespace) &&
		(q.Name == "" || q.Name == v.Object.Name) && (!q.Unsynced || !v.synced(resource.Slot))
}

func (q Query) covers(resource Resource) bool { return q.Resource == "" || q.Resource == resource.Name }

// View is a SyncState as a client got it.
type View struct {
	Resource             *Resource
	Namespace, Name, UID string
	Revision, Generation int64
	Report               Report
	Synced, Unreadable   bool
}

func (v View) object() Object {
	return Object{Plural: v.Resource.Plural, Namespace: v.Namespace, Name: v.Name}
}

// Read is a get or a list that was answered. One that got a 404 has no views.
type Read struct {
	Span  Span
	Query Query
	// Cached is true for resourceVersion=0.
	Cached bool
	// Bound has the resources that every replica had been seen to serve, and that stayed bound during the request.
	Bound   []*Resource
	Views   []View
	Partial bool
}

// Outcome is what a writer was told.
type Outcome int

// A write with an unknown outcome, as after a timeout, may be applied at any later time.
const (
	Unknown Outcome = iota
	Acknowledged
	Refused
)

// Write is a write through the server.
type Write struct {
	Span Span
	// Wanted has the target, its uid and the report. With a revision, the write is conditional.
	Wanted  View
	Outcome Outcome
	// Answer is set if the write was acknowledged.
	Answer View
}

// Watch is a list and all events that followed it, across resumptions and replicas, until a 410.
type Watch struct {
	List   Read
	Events []Event
}

// Event is a watch event other than a bookmark.
type Event struct {
	Type watch.EventType
	View View
}
