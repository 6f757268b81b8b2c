package rbac

import (
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/projection"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// addLinked adds a deployer's sources and what it has applied, as a wait covers them. Only the live object names them all, so
// the manifest, which may be nil, merely stands in for it.
func (n *waitNeeds) addLinked(ctx context.Context, kind *kinds.Kind, at subject, manifest *unstructured.Unstructured) error {
	if n.followed.Has(at) || !catalog.HasEdges(kind.CatalogKind(), nil, configv1alpha1.EdgeDeploys, configv1alpha1.EdgeSource) {
		return nil
	}
	n.followed.Insert(at)
	edges, err := n.edgesOf(ctx, kind, at, manifest)
	if err != nil {
		return fmt.Errorf("cannot tell what %s/%s refers to: %w", kind.Resource(), at.name, err)
	}
	isApplied := func(edge projection.Edge) bool { return edge.Type == configv1alpha1.EdgeDeploys }
	if catalog.HasEdges(kind.CatalogKind(), nil, configv1alpha1.EdgeDeploys) && !slices.ContainsFunc(edges, isApplied) {
		n.env.Warn(fmt.Sprintf("the roles lack what %s/%s will apply: print them again once it has, as a user who may read it",
			kind.Resource(), at.name))
	}
	for _, edge := range edges {
		if edge.Cluster != "" || !isApplied(edge) && edge.Type != configv1alpha1.EdgeSource {
			continue
		}
		other, err := n.findKind(edge.GroupKind)
		if err != nil {
			n.env.Warn(fmt.Sprintf("the roles lack a kind that %s/%s refers to: %v", kind.Resource(), at.name, err))
			continue
		}
		// A wait takes the deployer's word for an object on which nothing reports.
		if _, isBound := n.bound.Resources[other.Resource()]; !isBound && !catalog.Lookup(other.CatalogKind()).Reports() {
			continue
		}
		otherAt := subjectOf(other, edge.Namespace, edge.Name)
		if n.addObject(other, otherAt, !isApplied(edge)); edge.Name == "" {
			// A selector's objects come and go.
			continue
		}
		if err := n.addLinked(ctx, other, otherAt, nil); err != nil {
			return err
		}
	}
	return nil
}

func (n *waitNeeds) edgesOf(ctx context.Context, kind *kinds.Kind, at subject, manifest *unstructured.Unstructured) ([]projection.Edge, error) {
	object, err := n.objects.Resource(kind.GVR).Namespace(at.namespace).Get(ctx, at.name, metav1.GetOptions{})
	switch {
	case err == nil:
	case !apierrors.IsNotFound(err) && !apierrors.IsForbidden(err):
		return nil, err
	case manifest == nil:
		return nil, nil
	default:
		object = manifest.DeepCopy()
		object.SetNamespace(at.namespace)
	}
	data, err := object.MarshalJSON()
	if err != nil {
		return nil, err
	}
	links, err := catalog.Links(kind.CatalogKind(), nil, data)
	return links.Edges, err
}
