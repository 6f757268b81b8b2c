package graph

import (
	"context"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Warnings says what is missing for each of the objects that report no failure, such as the pods of a Service or the Service of a
// route. It looks one edge deep, and says nothing of what it cannot read.
func (g *Graph) Warnings(ctx context.Context, states []*v1alpha1.SyncState) map[*v1alpha1.SyncState]string {
	w := g.newWalk(ctx, states)
	states = slices.DeleteFunc(slices.Clone(states), func(state *v1alpha1.SyncState) bool {
		return views.Failed(state) || state.DeletionTimestamp != nil || !isKindsOwn(state)
	})
	w.prefetchTargets(states)
	needs := map[*v1alpha1.SyncState][]projection.Edge{}
	var named []ref
	for _, state := range states {
		r, isServed := w.refOf(state)
		if !isServed || !w.needsTarget(r) {
			continue
		}
		for _, edge := range w.targetOf(r).edges {
			to, resolves := w.resolve(edge)
			if resolves && edge.Type == configv1alpha1.EdgeNeeds && !edge.Doubtful && edge.Cluster == "" && w.mayCheckRoutinely(to) {
				needs[state] = append(needs[state], edge)
				if edge.Name != "" {
					named = append(named, to)
				}
			}
		}
	}
	inParallel(named, func(r ref) { _, _ = w.views.lookUp(ctx, r) })

	warnings := map[*v1alpha1.SyncState]string{}
	for state, edges := range needs {
		var lacks []string
		for _, edge := range edges {
			if lack := w.describeLack(edge); lack != "" {
				lacks = append(lacks, lack)
			}
		}
		if len(lacks) > 0 {
			warnings[state] = text.Inert(tree.List(lacks, maxAlternatives))
		}
	}
	return warnings
}

func (w *walk) describeLack(edge projection.Edge) string {
	r, _ := w.resolve(edge)
	if edge.Name != "" {
		if _, err := w.views.lookUp(w.ctx, r); errors.Is(err, read.ErrNotFound) {
			return r.String() + " is missing"
		}
		return ""
	}
	selector, err := labels.Parse(edge.Selector)
	if err != nil || r.kind.Resource() != "pods.core" {
		return ""
	}
	if selection, err := w.Select(r.namespace, selector); err != nil || selection.Pods > 0 {
		return ""
	}
	return selectsNoPod(selector)
}
