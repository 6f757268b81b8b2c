package graph

import (
	"errors"
	"slices"
	"strings"

	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// isWorthSearching keeps the search, which lists every kind, to the objects that it can tell something about.
func (w *walk) isWorthSearching(p *parent) bool {
	group := p.ref.kind.GVR.Group
	switch {
	case !strings.Contains(group, ".") || slices.Contains(groupsThatOwnNothing, group):
		return p.isDeleting() && p.ref.kind.Namespaced && w.thorough
	case p.OwnHealth != tree.Healthy, p.state.Status.Evidence.Delegates:
		return p.OwnHealth != tree.Unknown || w.thorough
	}
	return w.thorough && (len(w.path) == 1 || p.ref.kind.Namespaced)
}

var groupsThatOwnNothing = []string{
	admissionGroup, "apiextensions.k8s.io", "apiregistration.k8s.io", "networking.k8s.io", "node.k8s.io", "scheduling.k8s.io", "storage.k8s.io",
}

// addOwned puts what an object owns beneath its node.
func (w *walk) addOwned(p *parent) {
	if !w.isWorthSearching(p) {
		return
	}
	found := w.ownershipIn(w.ctx, w.views.scopeOf(p.ref).namespace)
	// What was not searched cannot hold back an object that is synced.
	if p.OwnHealth != tree.Healthy {
		for _, gap := range found.gaps {
			w.Note(gap)
		}
	}
	// Pods come from the inspector, so that any number of them can be counted.
	dependents := found.currentDependents(p.state.Spec.Target.UID)
	isLocalPod := func(d dependent) bool { return d.kind.Resource() == "pods.core" && d.namespace == p.ref.namespace }
	if slices.ContainsFunc(dependents, isLocalPod) {
		if podNodes, known := w.Pods(p.ref.namespace, p.state.Spec.Target.UID); known {
			p.Children, dependents = append(p.Children, podNodes...), slices.DeleteFunc(dependents, isLocalPod)
		}
	}
	inParallel(dependents, func(d dependent) { _, _ = w.views.lookUp(w.ctx, newRef(d.kind, d.namespace, d.name)) })
	for _, d := range dependents {
		nodes, err := w.nodesOf(newRef(d.kind, d.namespace, d.name))
		if err != nil && !errors.Is(err, read.ErrNotFound) {
			// What it owns may still be readable.
			unknown := &v1alpha1.SyncState{Status: v1alpha1.SyncStateStatus{Detail: "it cannot be read"}}
			unknown.Namespace = text.Inert(d.namespace)
			unknown.Spec.Target = v1alpha1.TargetReference{Resource: d.kind.Resource(), Kind: d.kind.Kind, Name: d.name, UID: d.uid}
			nodes = []*tree.Node{w.node(unknown)}
		}
		p.Children = append(p.Children, as(tree.Owns, nodes...)...)
	}
}
