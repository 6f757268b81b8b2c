package descent

import (
	"slices"
	"time"

	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// applyTime is how much older than a deployer's time unsynced a spec can be that it has applied for the same revision.
const applyTime = 5 * time.Second

// endOfTime is later than any spec.
var endOfTime = time.Date(9999, time.January, 1, 0, 0, 0, 0, time.UTC)

type child struct {
	ref         decide.Ref
	item        read.Item
	staleBefore time.Time
}

// staleBefore is the time before which a spec was applied for another revision than the one that is waited for.
func (d *deployer) staleBefore() time.Time {
	times := []time.Time{d.visit.staleBefore}
	switch {
	case views.HasSynced(d.State, 0), views.Failed(d.State):
	case d.isPast:
		// What fails now is the later revision, and the deployer will say so.
		times = append(times, endOfTime)
	default:
		// A deployer that is stuck on a broken commit may have been unsynced since long before the fix.
		times = append(times, changedAt(d.State).Add(-applyTime))
		for _, g := range d.goals {
			times = append(times, g.CommittedAt)
		}
	}
	return slices.MaxFunc(times, time.Time.Compare)
}

// childrenOf returns nothing while a deployer's inventory is that of another revision.
func (r *round) childrenOf(d *deployer) (children []child) {
	if r.options.Shallow || d.Waiting != "" || d.Undated || d.Replaced != "" {
		return nil
	}
	staleBefore := d.staleBefore()
	for _, edge := range d.target.Edges {
		kind := r.kindOf(edge)
		switch {
		case edge.Type != configv1alpha1.EdgeDeploys:
			continue
		case edge.Cluster != "":
			if gap := (decide.Gap{Reason: decide.ReasonOtherCluster, Subject: edge.Cluster}); !slices.Contains(r.gaps, gap) {
				r.gaps = append(r.gaps, gap)
			}
			continue
		case kind == nil, !catalog.Lookup(kind.CatalogKind()).Reports() && !r.reader.IsBound(kind):
			// The deployer's word is all that there is to know.
			continue
		}
		for _, name := range r.namesAt(edge, kind) {
			c := child{ref: refOf(kind, edge.Namespace, name), staleBefore: staleBefore}
			c.item = read.Item{Kind: c.ref.Resource, Namespace: c.ref.Namespace, Name: name, Expect: decide.Expect{Presence: decide.Awaited}}
			if edge.Hook || isRun(kind) {
				c.item.Expect.Presence = decide.Optional
			}
			if c.item.Validate() == nil && (!kind.Namespaced || c.ref.Namespace != "") {
				children = append(children, c)
			}
		}
	}
	return children
}

// isRun reports whether a kind's objects end, and may then be cleaned up.
func isRun(kind *kinds.Kind) bool {
	return kind.Resource() == "jobs.batch" || kind.Resource() == "pods.core"
}

// namesAt returns an edge's name, or those that its selector matches.
func (r *round) namesAt(edge projection.Edge, kind *kinds.Kind) (names []string) {
	if edge.Name != "" {
		return []string{edge.Name}
	}
	all := refOf(kind, edge.Namespace, "")
	set := read.Item{Kind: all.Resource, Namespace: all.Namespace, Labels: edge.Selector}
	// What a workload makes has its labels too, and may be of an earlier rollout.
	if isRun(kind) || all.Resource == "replicasets.apps" || set.Validate() != nil || kind.Namespaced && all.Namespace == "" {
		return nil
	}
	states, err := r.reader.List(r.ctx, set)
	if err != nil {
		r.refuse(all, err)
	}
	for _, state := range states {
		names = append(names, state.Spec.Target.Name)
	}
	return names
}

// visitOf hands a named revision down to the deployers of the same repository and branch, or to all if this one has none.
func (d *deployer) visitOf(o *decide.Object, staleBefore time.Time) visit {
	v := visit{Object: o, revision: d.visit.revision, staleBefore: staleBefore, tracked: d.visit.tracked}
	if v.tracked == nil && len(d.goals) > 0 {
		v.tracked = append([]repository{}, d.repositories...)
	}
	return v
}
