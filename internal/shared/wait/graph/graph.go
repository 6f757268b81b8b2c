// Package graph leads from an object down to what holds it back, through the objects that it owns and their pods. It reads
// with the caller's own permissions, and never requests a Secret.
package graph

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/wait/pods"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// The limits of one tree.
const (
	maxDepth        = 8
	maxOwnedObjects = 200
)

// Graph is who owns what in one cluster, as it was when that was first needed. It is safe for concurrent use.
type Graph struct {
	reader    *read.Reader
	inspector *pods.Inspector

	mutex sync.Mutex
	// byNamespace has the search of the whole cluster at "".
	byNamespace map[string]*ownership
}

// New makes no request.
func New(reader *read.Reader, inspector *pods.Inspector) *Graph {
	return &Graph{reader: reader, inspector: inspector, byNamespace: map[string]*ownership{}}
}

// walk is the building of one tree.
type walk struct {
	*Graph
	*pods.Explanation
	// visited keeps a cycle of owner references from being followed.
	visited map[types.UID]bool
}

// Explain returns the tree from an object down to what holds it back. What cannot be read becomes a note in the tree.
func (g *Graph) Explain(ctx context.Context, state *v1alpha1.SyncState) *tree.Node {
	w := &walk{Graph: g, Explanation: g.inspector.Explain(ctx), visited: map[types.UID]bool{state.Spec.Target.UID: true}}
	root := w.node(ctx, state, 0)
	if state.DeletionTimestamp != nil {
		// The catalog's rules name the finalizers in the detail, and other bindings do not.
		if finalizers := strings.Join(g.reader.Finalizers(ctx, state), ", "); !strings.Contains(state.Status.Detail, finalizers) {
			w.Note("waiting for finalizers: " + finalizers)
		}
	}
	root.Namespace, root.Notes = text.Inert(state.Namespace), append(root.Notes, w.Notes...)
	return root
}

func (w *walk) node(ctx context.Context, state *v1alpha1.SyncState, depth int) *tree.Node {
	return w.Node(state, func(node *tree.Node) {
		if node.Health != tree.Healthy || depth == 0 {
			w.addOwned(ctx, node, state, depth)
		}
	})
}

// addOwned puts what an object of any kind owns beneath its node.
func (w *walk) addOwned(ctx context.Context, node *tree.Node, state *v1alpha1.SyncState, depth int) {
	found := w.ownershipIn(ctx, state.Namespace)
	// What was not searched cannot hold back an object that is synced.
	if node.Health != tree.Healthy {
		for _, gap := range found.gaps {
			w.Note(gap)
		}
	}
	dependents := found.currentDependents(state.Spec.Target.UID)
	if depth == maxDepth && len(dependents) > 0 {
		w.Note(fmt.Sprintf("owner references are followed %d levels deep", maxDepth))
		return
	}
	// Pods come from the inspector, so that any number of them can be counted.
	var children, podNodes []*tree.Node
	isLocalPod := func(d dependent) bool { return d.kind.Resource() == "pods.core" && d.namespace == state.Namespace }
	if slices.ContainsFunc(dependents, isLocalPod) {
		var known bool
		if podNodes, known = w.Pods(state.Namespace, state.Spec.Target.UID); known {
			dependents = slices.DeleteFunc(dependents, isLocalPod)
		}
	}
	for _, d := range dependents {
		switch {
		case w.visited[d.uid]:
		case len(w.visited) > maxOwnedObjects:
			w.Note(fmt.Sprintf("only %d owned objects were read", maxOwnedObjects))
		default:
			w.visited[d.uid] = true
			children = append(children, w.dependentNodes(ctx, d, state.Namespace, depth+1)...)
		}
	}
	node.SetChildren(append(foldHealthy(children), podNodes...))
}

// dependentNodes returns a node for the object and each of its reporters, or none if it has gone.
func (w *walk) dependentNodes(ctx context.Context, d dependent, ownersNamespace string, depth int) []*tree.Node {
	var nodes []*tree.Node
	states, err := w.reader.Get(ctx, read.Item{Kind: d.kind.Resource(), Namespace: d.namespace, Name: d.name})
	if err != nil && !errors.Is(err, read.ErrNotFound) {
		// What it owns may still be readable.
		unknown := &v1alpha1.SyncState{Status: v1alpha1.SyncStateStatus{Detail: err.Error()}}
		unknown.Namespace = d.namespace
		unknown.Spec.Target = v1alpha1.TargetReference{Resource: d.kind.Resource(), Kind: d.kind.Kind, Name: d.name, UID: d.uid}
		states = append(states, unknown)
	}
	for _, state := range states {
		node := w.node(ctx, state, depth)
		if d.namespace != ownersNamespace {
			node.Namespace = d.namespace
		}
		nodes = append(nodes, node)
	}
	return nodes
}

// foldHealthy replaces the healthy nodes with one that counts them by kind.
func foldHealthy(nodes []*tree.Node) []*tree.Node {
	var others, healthy []*tree.Node
	var kinds []string
	for _, node := range nodes {
		if kind, _, _ := strings.Cut(node.Name, "/"); node.Health == tree.Healthy {
			healthy, kinds = append(healthy, node), append(kinds, kind)
		} else {
			others = append(others, node)
		}
	}
	switch len(healthy) {
	case 0:
		return others
	case 1:
		return append(others, &tree.Node{Name: healthy[0].Name, Namespace: healthy[0].Namespace, Health: tree.Healthy, Reason: healthy[0].Reason})
	}
	return append(others, &tree.Node{
		Name: tree.Plural(len(healthy), "object"), Health: tree.Healthy, Reason: strings.Join(slices.Compact(kinds), ", "),
	})
}
