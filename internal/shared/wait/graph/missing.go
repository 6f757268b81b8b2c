package graph

import (
	"fmt"
	"slices"
	"strings"

	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// maxAlternatives bounds the objects that a fix names.
const maxAlternatives = 5

// missingNode is the node of an object that does not exist, with whatever should have produced it beneath.
func (w *walk) missingNode(r ref) *tree.Node {
	return w.build(r.id(), func(id string) *tree.Node {
		node := &tree.Node{ID: id, Name: r.String(), Namespace: text.Inert(r.namespace), Health: tree.Failing, Reason: tree.ReasonMissing}
		node.RootCause, w.leadsToCause[id] = true, true
		for _, producer := range w.producersOf(r) {
			relation, found := tree.Related, w.existingNode(producer)
			if found != nil && w.leadsToCause[found.ID] {
				relation, node.RootCause = tree.ProducedBy, false
			}
			node.Children = append(node.Children, as(relation, found)...)
		}
		if len(node.Children) == 0 {
			node.Fix = text.Inert(w.alternativesTo(r))
		}
		return node
	})
}

// unservedNode is the node of an object whose kind the cluster lacks. It is nil where that is not certain.
func (w *walk) unservedNode(edge projection.Edge) *tree.Node {
	if w.kindOf(edge.GroupKind) != nil || slices.Contains(w.served.SilentGroups(), edge.Group) {
		return nil
	}
	id := idOf(edge.String(), "", edge.Name)
	return w.build(id, func(id string) *tree.Node {
		w.leadsToCause[id] = true
		return &tree.Node{
			ID: id, Name: text.Inert(strings.ToLower(edge.Kind) + "/" + edge.Name), Health: tree.Failing, Reason: tree.ReasonMissing, RootCause: true,
			Fix: text.Inert(fmt.Sprintf("the cluster has no kind %s: install its CRD, or correct the reference", edge.GroupKind)),
		}
	})
}

// producersOf lists, once for each kind of product, the kinds that can produce it.
func (w *walk) producersOf(product ref) []ref {
	scope := w.targets.scopeOf(product)
	if w.producers[scope] != nil {
		return w.producers[scope][product]
	}
	var scopes []ref
	for _, kind := range w.served.Preferred() {
		if catalog.Produces(kind.CatalogKind(), w.reader.Rule(w.ctx, kind, scope.namespace), product.kind.GVK().GroupKind()) {
			scopes = append(scopes, newRef(kind, scope.namespace, ""))
		}
	}
	inParallel(scopes, func(r ref) { _, _ = w.targets.all(w.ctx, r) })
	found := map[ref][]ref{}
	for _, r := range scopes {
		all, err := w.targets.all(w.ctx, r)
		if err != nil {
			w.noteUnreadable(r, err)
			continue
		}
		for _, producer := range sortedRefs(all) {
			for _, edge := range all[producer].edges {
				if to, resolves := w.resolve(edge); resolves && edge.Type == configv1alpha1.EdgeProduces {
					found[to] = append(found[to], producer)
				}
			}
		}
	}
	w.producers[scope] = found
	return found[product]
}

// alternativesTo names an object whose name was probably meant or, for a class, those that exist.
func (w *walk) alternativesTo(missing ref) string {
	if missing.isSecret() {
		return ""
	}
	all, err := w.views.all(w.ctx, missing)
	if err != nil {
		return ""
	}
	var names []string
	for _, r := range sortedRefs(all) {
		if r.namespace == missing.namespace {
			names = append(names, r.name)
		}
	}
	switch nearest := text.Nearest(missing.name, names); {
	case isClass(missing.kind) && len(names) == 0:
		return "the cluster has no " + missing.kind.Kind
	case isClass(missing.kind):
		return fmt.Sprintf("the cluster has %s: %s", tree.Plural(len(names), missing.kind.Kind), tree.List(names, maxAlternatives))
	case text.IsSlip(missing.name, nearest):
		return "there is " + newRef(missing.kind, "", nearest).String()
	}
	return ""
}

func isClass(kind *kinds.Kind) bool {
	return !kind.Namespaced && (strings.HasSuffix(kind.Kind, "Class") || strings.HasPrefix(kind.Kind, "Cluster"))
}
