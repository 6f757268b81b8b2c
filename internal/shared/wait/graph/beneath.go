package graph

import (
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/pods"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

var downward = []configv1alpha1.EdgeType{configv1alpha1.EdgeDeploys, configv1alpha1.EdgeSource, configv1alpha1.EdgeNeeds}

// parent is an object of a kind that is no workload, while its node gets children.
type parent struct {
	*tree.Node
	ref   ref
	state *v1alpha1.SyncState
	// standsAlone says that its own trouble has nothing to do with what lies beneath it.
	standsAlone bool
}

func (p *parent) isDeleting() bool { return p.state.DeletionTimestamp != nil }

// lookBeneath gives an object that is no workload its children, and decides whether it is a root cause.
func (w *walk) lookBeneath(node *tree.Node, state *v1alpha1.SyncState) {
	if isIdle(state) {
		node.Health = tree.Unknown
	}
	node.OwnHealth = node.Health
	r, isServed := w.refOf(state)
	p := &parent{Node: node, ref: r, state: state, standsAlone: views.Synced(state).Reason == v1alpha1.ReasonSuspended}
	if isRelease(state) {
		w.addMembers(p)
	} else if isServed {
		w.addOwned(p)
		w.addLinked(p)
		w.addRemaining(p)
	}
	if node.OwnHealth.IsTrouble() {
		node.Children = append(node.Children, w.refusers(node.Message, state.Namespace)...)
	}
	w.blame(p)
	if node.RootCause && w.AwaitsConsumer(state) {
		node.Health, node.OwnHealth, node.RootCause, w.leadsToCause[node.ID] = tree.Unknown, tree.Unknown, false, false
		node.Message, node.Fix = "it is bound once a pod uses it", ""
	}
}

// isIdle is true where a healthy cluster would show the same: for an Ingress with no address, or an autoscaler with no metrics.
func isIdle(state *v1alpha1.SyncState) bool {
	evidence := state.Status.Evidence
	return evidence.Inconclusive || evidence.MayNeverReport && views.Synced(state).Reason == v1alpha1.ReasonNeverSynced
}

// needsTarget reports whether more than the view of an object is of use.
func (w *walk) needsTarget(r ref) bool {
	return remarks[r.kind.Resource()] != nil || !r.isSecret() && !pods.IsWorkload(r.kind.Resource()) &&
		catalog.HasEdges(r.kind.CatalogKind(), w.reader.Rule(w.ctx, r.kind, r.namespace), downward...)
}

func (w *walk) prefetchTargets(states []*v1alpha1.SyncState) {
	var refs []ref
	needed := map[ref]bool{}
	for _, state := range states {
		r, isServed := w.refOf(state)
		scope := ref{kind: r.kind, namespace: r.namespace}
		if _, known := needed[scope]; !known {
			needed[scope] = isServed && w.needsTarget(r)
		}
		if needed[scope] {
			refs = append(refs, r)
		}
	}
	inParallel(refs, func(r ref) { _, _ = w.targets.lookUp(w.ctx, r) })
}

// targetOf returns an empty target for one that cannot be read.
func (w *walk) targetOf(r ref) *target {
	t, err := w.targets.lookUp(w.ctx, r)
	if err != nil {
		if !errors.Is(err, read.ErrNotFound) {
			w.noteUnreadable(r, err)
		}
		return &target{}
	}
	if t.edgesErr != nil {
		w.Note(fmt.Sprintf("not all edges of %s are followed: %v", r, t.edgesErr))
	}
	return t
}

func (w *walk) addLinked(p *parent) {
	if !w.needsTarget(p.ref) {
		return
	}
	t := w.targetOf(p.ref)
	t.remark.apply(p)
	var edges []projection.Edge
	var elsewhere []string
	for _, edge := range t.edges {
		if edge.Cluster != "" {
			elsewhere = append(elsewhere, edge.Cluster)
		} else if w.isWorthFollowing(p, edge) {
			edges = append(edges, edge)
		}
	}
	if len(elsewhere) > 0 {
		p.Notes = append(p.Notes, text.Inert(fmt.Sprintf("%s has %s in the cluster %s", p.Name, tree.Plural(len(elsewhere), "object"), elsewhere[0])))
	}
	inParallel(edges, func(edge projection.Edge) {
		if r, resolves := w.resolve(edge); resolves && edge.Name != "" {
			_, _ = w.views.lookUp(w.ctx, r)
		}
	})
	for _, edge := range edges {
		if edge.Selector != "" {
			w.addSelected(p, edge)
		} else {
			p.Children = append(p.Children, w.follow(p, edge)...)
		}
	}
}

// resolve is false for a kind that is not served, and for a namespaced one whose namespace nothing names.
func (w *walk) resolve(edge projection.Edge) (r ref, resolves bool) {
	kind := w.kindOf(edge.GroupKind)
	if kind == nil {
		return ref{}, false
	}
	r = newRef(kind, edge.Namespace, edge.Name)
	valid := (&read.Item{Kind: kind.Resource(), Namespace: r.namespace, Name: r.name}).Validate() == nil
	return r, valid && (r.namespace != "" || !kind.Namespaced)
}

func (w *walk) isWorthFollowing(p *parent, edge projection.Edge) bool {
	r, resolves := w.resolve(edge)
	switch {
	case edge.Type == configv1alpha1.EdgeProduces, edge.Doubtful && p.OwnHealth == tree.Healthy && len(w.path) > 1:
		return false
	case p.isDeleting():
		return edge.Type == configv1alpha1.EdgeDeploys
	case !resolves:
		return true
	case edge.Type == configv1alpha1.EdgeDeploys:
		// What only exists tells nothing. If it is missing, that shows in what needs it.
		return catalog.Lookup(r.kind.CatalogKind()).Reports() || pods.IsWorkload(r.kind.Resource()) || w.needsTarget(r)
	}
	return p.OwnHealth.IsTrouble() || w.mayCheckRoutinely(r)
}

func (w *walk) mayCheckRoutinely(r ref) bool {
	if r.isSecret() && !w.routineSecrets[r] {
		if len(w.routineSecrets) == maxRoutineSecrets {
			w.Note(fmt.Sprintf("of the Secrets that synced objects need, only %d were looked up", maxRoutineSecrets))
			return false
		}
		w.routineSecrets[r] = true
	}
	return true
}

func relationOf(edge projection.Edge) tree.Relation {
	switch {
	case edge.Doubtful:
		return tree.Related
	case edge.Type == configv1alpha1.EdgeDeploys:
		return tree.Deploys
	}
	return tree.Needs
}

// follow returns the nodes at the end of an edge that has a name.
func (w *walk) follow(p *parent, edge projection.Edge) []*tree.Node {
	relation := relationOf(edge)
	r, resolves := w.resolve(edge)
	if !resolves {
		// A reference may name what is no kind of any cluster, such as a backend that is built into a controller.
		if !p.OwnHealth.IsTrouble() {
			return nil
		}
		return w.missingChild(p, edge, w.unservedNode(edge))
	}
	nodes, err := w.nodesOf(r)
	switch {
	case errors.Is(err, read.ErrNotFound):
		return w.missingChild(p, edge, w.missingNode(r))
	case len(nodes) == 0:
		if relation == tree.Needs && p.OwnHealth.IsTrouble() && slices.Contains(w.path, r.id()) {
			p.Fix = fmt.Sprintf("it needs %s, which leads back to it: break the cycle", r)
		}
		return nil
	case relation == tree.Deploys:
		return as(relation, nodes...)
	case relation == tree.Related:
		return troubled(as(relation, nodes[0]))
	}
	return as(relation, nodes[0])
}

// missingChild decides what it means to a parent that an object is missing.
func (w *walk) missingChild(p *parent, edge projection.Edge, missing *tree.Node) []*tree.Node {
	relation := relationOf(edge)
	// Hooks and Jobs are cleaned up, and Argo CD lists objects before it applies them.
	if relation == tree.Deploys && (edge.Hook || edge.Kind == "Job" || p.OwnHealth != tree.Healthy) {
		return nil
	}
	children := as(relation, missing)
	for _, child := range children {
		if child.RootCause && !p.OwnHealth.IsTrouble() {
			child.Health = tree.Warning
		}
	}
	return children
}

// addSelected follows an edge that has a selector.
func (w *walk) addSelected(p *parent, edge projection.Edge) {
	r, resolves := w.resolve(edge)
	selector, err := labels.Parse(edge.Selector)
	switch {
	case !resolves, err != nil, r.isSecret():
	case r.kind.Resource() == "pods.core":
		w.addSelectedPods(p, r.namespace, selector, relationOf(edge))
	default:
		all, err := w.views.all(w.ctx, r)
		if err != nil {
			w.noteUnreadable(r, err)
		}
		for _, selected := range sortedRefs(all) {
			if selected.namespace == r.namespace && selector.Matches(labels.Set(all[selected][0].Labels)) {
				p.Children = append(p.Children, as(relationOf(edge), w.existingNode(selected))...)
			}
		}
	}
}

func (w *walk) addSelectedPods(p *parent, namespace string, selector labels.Selector, relation tree.Relation) {
	selection, err := w.Select(namespace, selector)
	if err != nil {
		w.Note(err.Error())
		return
	}
	// A load balancer does not wait for pods, and one pod that is up serves.
	p.standsAlone = p.standsAlone || p.ref.kind.Resource() == "services.core"
	if selection.Up > 0 && relation == tree.Needs {
		relation = tree.Related
	}
	var behind []*tree.Node
	for _, workload := range selection.Behind {
		behind = append(behind, as(relation, w.workloadNode(namespace, workload))...)
	}
	explained := slices.ContainsFunc(behind, func(node *tree.Node) bool { return node.Health.IsTrouble() })
	if selection.Pods == 0 && !explained && relation == tree.Needs && !p.OwnHealth.IsTrouble() {
		p.Health, p.OwnHealth, p.Reason = tree.Warning, tree.Warning, "NoPods"
		p.Message, p.Fix = text.Inert(selectsNoPod(selector)), text.Inert(selection.Nearest)
		if len(behind) > 0 {
			p.Fix = behind[0].Name + " would make such pods, and has no replicas"
		}
	} else if selection.Up > 0 && p.Message == "" {
		p.Message = fmt.Sprintf("%d of the %s that it selects are up", selection.Up, tree.Plural(selection.Pods, "pod"))
	}
	p.Children = append(p.Children, troubled(behind)...)
}

func selectsNoPod(selector labels.Selector) string {
	return "no pod has the labels " + selector.String()
}
