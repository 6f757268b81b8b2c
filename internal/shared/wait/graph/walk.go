package graph

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/pods"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// The limits of one walk.
const (
	maxDepth = 16
	// maxObjects counts those beyond the selection.
	maxObjects = 20_000
	// maxRoutineSecrets bounds the Secrets that are looked up for objects that report no trouble. Each takes a request.
	maxRoutineSecrets = 50
)

// walk builds one node for each object that it reaches. A parent has a shallow copy of it, with the edge's relation.
type walk struct {
	*Graph
	*pods.Explanation
	ctx      context.Context
	served   *kinds.Set
	selected []*v1alpha1.SyncState
	// thorough also searches for what healthy objects own. In a set, that is selected itself.
	thorough bool

	nodes map[string]*tree.Node
	// leadsToCause has the objects with a root cause at or beneath them.
	leadsToCause map[string]bool
	// path has the objects whose nodes are being built. An edge to one of them closes a cycle, and is not followed.
	path []string

	budget         int
	routineSecrets map[ref]bool
	blockedPods    int
	// producers has, for a kind in a scope, the objects that produce each one.
	producers    map[ref]map[ref][]ref
	clusterNodes func() ([]corev1.Node, error)
}

func (g *Graph) newWalk(ctx context.Context, states []*v1alpha1.SyncState) *walk {
	w := &walk{
		Graph: g, Explanation: g.inspector.Explain(ctx), ctx: ctx, selected: states, budget: len(states) + maxObjects,
		nodes: map[string]*tree.Node{}, leadsToCause: map[string]bool{}, routineSecrets: map[ref]bool{}, producers: map[ref]map[ref][]ref{},
	}
	w.Needs, w.clusterNodes = w.needsOfPod, w.listClusterNodesOnce()
	var err error
	if w.served, err = g.reader.Kinds(ctx); err != nil {
		w.served = &kinds.Set{}
		w.Note("cannot discover the cluster's kinds: " + err.Error())
	}
	known := map[ref][]*v1alpha1.SyncState{}
	for _, state := range states {
		if r, isServed := w.refOf(state); isServed {
			known[r] = append(known[r], state)
		}
	}
	for r, states := range known {
		if slices.ContainsFunc(states, isKindsOwn) {
			g.views.put(r, states)
		}
	}
	return w
}

// isKindsOwn is false for the view of a reporter.
func isKindsOwn(state *v1alpha1.SyncState) bool {
	_, reporter := v1alpha1.SplitReporter(state.Spec.Target.Resource)
	return reporter == ""
}

func (w *walk) refOf(state *v1alpha1.SyncState) (r ref, isServed bool) {
	resource, _ := v1alpha1.SplitReporter(state.Spec.Target.Resource)
	kind := w.served.Resource(resource)
	return ref{kind: kind, namespace: state.Namespace, name: state.Spec.Target.Name}, kind != nil
}

// kindOf returns nil for a kind that is not served.
func (w *walk) kindOf(kind schema.GroupKind) *kinds.Kind {
	if versions := w.served.Group(kind.Group).Kinds[kind.Kind]; len(versions) > 0 {
		return w.served.Resource(versions[0].Resource())
	}
	return nil
}

// node returns nil where a cycle closes, or a limit is reached.
func (w *walk) node(state *v1alpha1.SyncState) *tree.Node {
	target := state.Spec.Target
	return w.build(idOf(target.Resource, state.Namespace, target.Name), func(id string) *tree.Node {
		blockedBefore := w.blockedPods
		node := w.Node(state, func(node *tree.Node) {
			node.ID = id
			w.lookBeneath(node, state)
		})
		node.ID, node.Namespace = id, text.Inert(state.Namespace)
		if synced := views.Synced(state); synced.Status != "True" && !synced.LastTransitionTime.IsZero() {
			node.ForSeconds = int64(max(w.reader.Clock.Skew().Age(synced.LastTransitionTime.Time, time.Now()), 0) / time.Second)
		}
		isRun := target.Resource == "jobs.batch" || target.Resource == "cronjobs.batch"
		switch {
		case isRun && node.Health == tree.Waiting && w.blockedPods == blockedBefore && state.DeletionTimestamp == nil:
			// A run may take as long as it likes.
		case pods.IsWorkload(target.Resource) || !isKindsOwn(state):
			w.leadsToCause[id] = w.blameInnermost(node)
		}
		if state.DeletionTimestamp != nil && node.RootCause {
			w.addFinalizers(node, state)
		}
		return node
	})
}

func (w *walk) build(id string, describe func(id string) *tree.Node) *tree.Node {
	switch {
	case w.nodes[id] != nil:
		return w.nodes[id]
	case slices.Contains(w.path, id):
		return nil
	case len(w.path) > maxDepth:
		w.Note(fmt.Sprintf("edges are followed %d levels deep", maxDepth))
		return nil
	case len(w.path) > 0 && len(w.nodes) >= w.budget:
		w.Note(fmt.Sprintf("only %d further objects were looked at", maxObjects))
		return nil
	}
	w.path = append(w.path, id)
	node := describe(id)
	w.path, w.nodes[id] = w.path[:len(w.path)-1], node
	return node
}

// nodesOf returns the node of an object, and then those of its reporters. The error is read.ErrNotFound, or has been noted.
func (w *walk) nodesOf(r ref) ([]*tree.Node, error) {
	states, err := w.views.lookUp(w.ctx, r)
	if err != nil && !errors.Is(err, read.ErrNotFound) {
		w.noteUnreadable(r, err)
	}
	var own, reporters []*tree.Node
	for _, state := range states {
		switch node := w.node(state); {
		case node == nil:
		case isKindsOwn(state):
			own = append(own, node)
		default:
			reporters = append(reporters, node)
		}
	}
	if len(own) == 0 {
		return nil, err
	}
	return append(own, reporters...), err
}

// existingNode returns the node of an object that can be read, or nil.
func (w *walk) existingNode(r ref) *tree.Node {
	if nodes, _ := w.nodesOf(r); len(nodes) > 0 {
		return nodes[0]
	}
	return nil
}

func (w *walk) workloadNode(namespace string, workload pods.Ref) *tree.Node {
	if kind := w.served.Resource(workload.Resource); kind != nil {
		return w.existingNode(newRef(kind, namespace, workload.Name))
	}
	return nil
}

func (w *walk) noteUnreadable(r ref, err error) {
	what := r.kind.Resource()
	if r.namespace != "" && !w.inspector.ClusterWide() {
		what += " in namespace " + r.namespace
	}
	refusal, isRefusal := errors.AsType[*decide.Refusal](err)
	switch {
	case apierrors.IsForbidden(err), isRefusal && refusal.Reason == decide.ReasonForbidden:
		w.Note("you may not read " + what + ", where the cause may lie")
	case isRefusal && refusal.Reason == decide.ReasonNotBound:
		w.Note(what + " is not bound, and the cause may lie there")
	case w.ctx.Err() != nil:
		w.Note("the time was up before everything had been read")
	default:
		w.Note("cannot read " + what + ": " + err.Error())
	}
}

// as returns the nodes as their parent has them. It leaves out nil.
func as(relation tree.Relation, nodes ...*tree.Node) []*tree.Node {
	var children []*tree.Node
	for _, node := range nodes {
		if node != nil {
			child := *node
			child.Relation = relation
			children = append(children, &child)
		}
	}
	return children
}

func troubled(nodes []*tree.Node) []*tree.Node {
	return slices.DeleteFunc(nodes, func(node *tree.Node) bool { return !node.Health.IsTrouble() })
}
