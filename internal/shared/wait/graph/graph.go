// Package graph leads from objects down to what holds them back, through what they own, deploy and need. It reads with the
// caller's own permissions. Of a Secret it requests only the metadata, and only by name.
package graph

import (
	"context"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/wait/pods"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Graph is the objects of one cluster, each as it was when it was first needed. It is safe for concurrent use.
type Graph struct {
	reader    *read.Reader
	inspector *pods.Inspector
	views     *cache[[]*v1alpha1.SyncState]
	targets   *cache[*target]

	mutex sync.Mutex
	// byNamespace has the search of the whole cluster at "".
	byNamespace map[string]*ownership
}

// New makes no request. If the inspector lists the whole cluster, so does the graph.
func New(reader *read.Reader, inspector *pods.Inspector) *Graph {
	g := &Graph{reader: reader, inspector: inspector, byNamespace: map[string]*ownership{}}
	g.views = newCache(inspector.ClusterWide(), g.getViews, g.listViews)
	g.targets = newCache(inspector.ClusterWide(), g.getTarget, g.listTargets)
	return g
}

// Explanation is what is wrong with some objects. Its text is inert.
type Explanation struct {
	// Trees has one for each named object.
	Trees []*tree.Node `json:"trees,omitempty"`
	// Causes has the worst and widest first.
	Causes []tree.RootCause `json:"causes"`
	Graph  tree.Graph       `json:"graph"`
	// Notes say what could not be read, and what was left out. Each tree has them too.
	Notes []string `json:"notes,omitempty"`
}

// Explain looks beneath objects that were named. What cannot be read becomes a note.
func (g *Graph) Explain(ctx context.Context, states ...*v1alpha1.SyncState) *Explanation {
	w := g.newWalk(ctx, states)
	w.thorough = true
	w.prefetchTargets(states)
	var roots []*tree.Node
	for _, state := range states {
		roots = append(roots, w.node(state))
	}
	if len(states) == 1 {
		return w.explanation(roots, roots)
	}
	return w.explanation(w.wholes(withoutUnapplied(states), false), roots)
}

// Survey looks beneath the members of a set, and gives no trees. It leaves out what is history. For each item without a kind it
// adds the kinds that report no state and have edges, such as webhook configurations, and the namespace if that is being deleted.
func (g *Graph) Survey(ctx context.Context, items []read.Item, states []*v1alpha1.SyncState) *Explanation {
	w := g.newWalk(ctx, states)
	for _, item := range items {
		if item.Kind == "" {
			states = append(slices.Clip(states), w.silentWithEdges(item)...)
			states = append(states, w.terminatingNamespace(item)...)
		}
	}
	w.prefetchTargets(states)
	return w.explanation(w.wholes(states, true), nil)
}

// wholes returns the nodes of some objects, with its workload in place of each pod, ReplicaSet and run.
func (w *walk) wholes(states []*v1alpha1.SyncState, dropHistory bool) []*tree.Node {
	var nodes []*tree.Node
	for _, state := range states {
		target := state.Spec.Target
		whole, superseded := w.PartOf(state)
		switch {
		case superseded && dropHistory && !isStuckDeleting(state):
			continue
		case !superseded && whole != pods.Ref{Resource: target.Resource, Name: target.Name}:
			if node := w.workloadNode(state.Namespace, whole); node != nil && node.Health != tree.Unknown {
				nodes = append(nodes, node)
				continue
			}
		}
		nodes = append(nodes, w.node(state))
	}
	return nodes
}

func (w *walk) silentWithEdges(item read.Item) []*v1alpha1.SyncState {
	selector, _ := labels.Parse(item.Labels)
	silent := slices.DeleteFunc(w.served.Preferred(), func(kind *kinds.Kind) bool {
		return !kind.Watchable || !kind.Namespaced && item.Namespace != "" || pods.IsWorkload(kind.Resource()) ||
			!catalog.HasEdges(kind.CatalogKind(), nil, configv1alpha1.EdgeNeeds) || catalog.Lookup(kind.CatalogKind()).Reports()
	})
	inParallel(silent, func(kind *kinds.Kind) { _, _ = w.views.all(w.ctx, newRef(kind, item.Namespace, "")) })
	var states []*v1alpha1.SyncState
	for _, kind := range silent {
		scope := newRef(kind, item.Namespace, "")
		all, err := w.views.all(w.ctx, scope)
		if err != nil {
			w.noteUnreadable(scope, err)
		}
		for _, r := range sortedRefs(all) {
			if selector.Matches(labels.Set(all[r][0].Labels)) {
				states = append(states, all[r]...)
			}
		}
	}
	return states
}

func (w *walk) explanation(roots, treeRoots []*tree.Node) *Explanation {
	e := &Explanation{}
	e.Causes, e.Graph = tree.Analyze(roots)
	var shown []*tree.Node
	for _, cause := range e.Causes {
		shown = append(shown, cause.Evidence)
	}
	w.AddLogs(append(shown, treeRoots...))
	for i := range e.Causes {
		evidence := *e.Causes[i].Evidence
		evidence.Children, evidence.Relation = nil, ""
		e.Causes[i].Evidence = &evidence
	}
	e.Notes = w.Notes
	for _, root := range treeRoots {
		trimmed := tree.Trim(root)
		trimmed.Notes = append(trimmed.Notes, w.Notes...)
		e.Trees = append(e.Trees, trimmed)
	}
	return e
}
