package cache

import (
	"context"
	"fmt"
	"iter"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// List is the answer to a query. It holds snapshots, and builds each view only when that is asked for.
type List struct {
	// ResourceVersion is where a watch continues this list.
	ResourceVersion string
	// Warnings say what the list may lack.
	Warnings []string

	query     *Query
	snapshots []snapshot
}

// item is one selected record.
type item struct {
	binding *binding.Binding
	record  *projection.Record
}

// List answers a query with a state that is not older than resourceVersion. Its errors are ErrNotBound or API statuses.
func (c *Cache) List(ctx context.Context, q *Query, resourceVersion string) (*List, error) {
	set, snapshots, err := c.read(ctx, q, resourceVersion)
	if err != nil {
		return nil, err
	}
	points := pointsOf(snapshots)
	return &List{
		ResourceVersion: q.resourceVersionAt(points, set.fingerprintOf(q, points)), Warnings: set.warnings(q, snapshots),
		query: q, snapshots: snapshots,
	}, nil
}

// Views yields the views, sorted by namespace and name. It can be used more than once.
func (l *List) Views() iter.Seq[v1alpha1.SyncState] {
	return func(yield func(v1alpha1.SyncState) bool) {
		for item := range l.query.items(l.snapshots) {
			if !yield(viewOf(item, l.query.naming())) {
				return
			}
		}
	}
}

// Measure returns the number of views, and the size of their labels, details and messages.
func (l *List) Measure() (count, bytes int) {
	for item := range l.query.items(l.snapshots) {
		count, bytes = count+1, bytes+textBytes(item.record)
	}
	return count, bytes
}

// items yields what the query selects, by namespace, then in the order of the snapshots, then by name.
func (q *Query) items(snapshots []snapshot) iter.Seq[item] {
	return func(yield func(item) bool) {
		for s, namespace := range q.runs(snapshots) {
			for record := range s.selected(q, namespace) {
				if !yield(item{binding: s.member.binding, record: record}) {
					return
				}
			}
		}
	}
}

// runs yields each snapshot with each namespace to read from it, in the order of a list.
func (q *Query) runs(snapshots []snapshot) iter.Seq2[snapshot, string] {
	return func(yield func(snapshot, string) bool) {
		if q.scope.namespace != "" || !q.scope.namespaced || len(snapshots) == 1 {
			for _, s := range snapshots {
				if !yield(s, q.scope.namespace) {
					return
				}
			}
			return
		}
		// next has the first namespace that is left in each snapshot, or "".
		next := make([]string, len(snapshots))
		for i, s := range snapshots {
			next[i] = s.records.namespaceAfter("")
		}
		for namespace := firstNamespace(next); namespace != ""; namespace = firstNamespace(next) {
			for i, s := range snapshots {
				if next[i] != namespace {
					continue
				}
				if !yield(s, namespace) {
					return
				}
				next[i] = s.records.namespaceAfter(namespace)
			}
		}
	}
}

func firstNamespace(namespaces []string) string {
	first := ""
	for _, namespace := range namespaces {
		if namespace != "" && (first == "" || namespace < first) {
			first = namespace
		}
	}
	return first
}

func (s *memberSet) warnings(q *Query, snapshots []snapshot) []string {
	var warnings []string
	switch {
	case s.incomplete == "":
	case q.ofKind:
		// The reason can name other kinds.
		warnings = append(warnings, v1alpha1.PartialListWarning+": the server does not know all bindings")
	default:
		warnings = append(warnings, v1alpha1.PartialListWarning+": "+s.incomplete)
	}
	if !q.scope.wide() && len(snapshots) == 0 {
		warnings = append(warnings, views.NotBoundWarning+"; resources are spelled like toys.example.com or pods.core")
	}
	// These come last, so that they are the ones left out if there are too many.
	var notReady []string
	for _, snapshot := range snapshots {
		switch {
		case !snapshot.readable():
			warnings = append(warnings,
				fmt.Sprintf("%s, with only the last known entries of one kind: %v", v1alpha1.PartialListWarning, snapshot.cause))
		case snapshot.member.binding.NotReady != "":
			notReady = append(notReady, snapshot.member.binding.NotReadyMessage())
		}
	}
	return append(warnings, notReady...)
}
