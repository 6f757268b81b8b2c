package graph

import (
	"slices"

	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func isRelease(state *v1alpha1.SyncState) bool {
	return state.Spec.Target.Resource == read.ReleaseResource
}

// withoutUnapplied leaves out what a failed Helm release did not get to apply, which is an effect and no cause.
func withoutUnapplied(states []*v1alpha1.SyncState) []*v1alpha1.SyncState {
	if !slices.ContainsFunc(states, func(state *v1alpha1.SyncState) bool { return isRelease(state) && views.Failed(state) }) {
		return states
	}
	return slices.DeleteFunc(slices.Clone(states), func(state *v1alpha1.SyncState) bool { return views.Synced(state).Reason == views.ReasonNotApplied })
}

// addMembers puts a Helm release's objects and hooks beneath it. A release is no object with edges: those were selected with it.
func (w *walk) addMembers(p *parent) {
	for _, state := range withoutUnapplied(w.selected) {
		if !isRelease(state) {
			p.Children = append(p.Children, as(tree.Deploys, w.node(state))...)
		}
	}
}
