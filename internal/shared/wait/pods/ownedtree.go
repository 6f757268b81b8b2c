package pods

import (
	"context"
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// describeOwned puts what an object of any kind owns beneath its node.
func (e *explanation) describeOwned(ctx context.Context, node *Node, state *v1alpha1.SyncState, depth int) {
	found := e.inspector.ownershipIn(ctx, state.Namespace)
	// What was not searched cannot hold back an object that is synced.
	if node.Health != Healthy {
		for _, gap := range found.gaps {
			e.note(gap)
		}
	}
	dependents := found.currentDependents(state.Spec.Target.UID)
	if depth == maxDepth && len(dependents) > 0 {
		e.note(fmt.Sprintf("owner references are followed %d levels deep", maxDepth))
		return
	}
	var children []*Node
	var pods []*pod
	in := e.inspector.inspect(state.Namespace)
	for _, d := range dependents {
		if e.visited[d.uid] {
			continue
		}
		// Pods come from the store, so that any number of them can be counted.
		if workloadKinds[d.kind.String()] == kindPod && d.namespace == state.Namespace && in.cache.pods.ready(ctx) == nil {
			if p := in.cache.pods.get(d.name, d.uid); p != nil && !p.terminating {
				pods = append(pods, p)
			}
			continue
		}
		if len(e.visited) > maxOwnedObjects {
			e.note(fmt.Sprintf("only %d owned objects were read", maxOwnedObjects))
			continue
		}
		e.visited[d.uid] = true
		child := e.dependentNode(ctx, d, depth+1)
		if child == nil {
			continue
		}
		if d.namespace != state.Namespace {
			child.Namespace = d.namespace
		}
		children = append(children, child)
	}
	setChildren(node, append(foldHealthy(children), e.podNodes(ctx, in, pods)...))
}

// dependentNode returns nil for an object that has gone.
func (e *explanation) dependentNode(ctx context.Context, d dependent, depth int) *Node {
	unknown := &Node{Name: inertMessage(objectName(kind(d.kind.kind), d.name)), Health: Unknown}
	object, err := e.inspector.dynamic.Resource(d.kind.resource).Namespace(d.namespace).Get(ctx, d.name, metav1.GetOptions{})
	switch {
	case apierrors.IsNotFound(err):
		return nil
	case apierrors.IsForbidden(err):
		unknown.Message = inertMessage("you may not get " + d.kind.String())
		return unknown
	case err != nil:
		unknown.Message = inertMessage(err.Error())
		return unknown
	}
	state := &v1alpha1.SyncState{}
	if evaluate := e.inspector.options.Evaluate; evaluate != nil {
		if evaluated := evaluate(ctx, d.kind.resource, object); evaluated != nil {
			state = evaluated.DeepCopy()
		}
	}
	state.Namespace = d.namespace
	state.Spec.Target = v1alpha1.TargetReference{Resource: d.kind.String(), Kind: d.kind.kind, Name: d.name, UID: object.GetUID()}
	return e.objectNode(ctx, state, depth)
}

// foldHealthy replaces the healthy nodes with one that counts them by kind.
func foldHealthy(nodes []*Node) []*Node {
	var others, healthy []*Node
	for _, node := range nodes {
		if node.Health == Healthy {
			healthy = append(healthy, node)
		} else {
			others = append(others, node)
		}
	}
	switch len(healthy) {
	case 0:
		return others
	case 1:
		return append(others, &Node{Name: healthy[0].Name, Namespace: healthy[0].Namespace, Health: Healthy, Reason: healthy[0].Reason})
	}
	var kinds []string
	for _, node := range healthy {
		kind, _, _ := strings.Cut(node.Name, "/")
		kinds = append(kinds, kind)
	}
	folded := &Node{Name: plural(len(healthy), "object"), Health: Healthy, Reason: inertMessage(strings.Join(slices.Compact(kinds), ", "))}
	return append(others, folded)
}
